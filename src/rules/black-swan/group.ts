/** A group succeeds if at least half of it does. */
export function successesNeeded(size: number): number {
  return Math.ceil(size / 2);
}

/** `results` has one for each member: whether they succeeded, or null if they have yet to roll. Null while it could go either way. */
export function groupResult(results: readonly (boolean | null)[]): boolean | null {
  const needed = successesNeeded(results.length);
  if (results.filter((result) => result === true).length >= needed) return true;
  return results.filter((result) => result !== false).length < needed ? false : null;
}
