/** The actors that still exist, in the world or in a compendium. */
export async function actorsAt(uuids: readonly string[]): Promise<Actor.Implementation[]> {
  const found: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return found.filter((one) => one instanceof Actor);
}
