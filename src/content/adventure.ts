// Decides what each Adventure holds, and makes those entries ready to be played together in a world.
import { isAntagonist, MEMBER_TOKEN } from "./appearance.ts";
import { copyOf, type Entry } from "./entry.ts";
import { merge } from "./fields.ts";
import { stableId } from "./ids.ts";
import { documentNameOf, isDocument } from "./models.ts";

export const isAdventure = ({ type }: Entry): boolean => type === "adventure";
export const isSetting = ({ type }: Entry): boolean => documentNameOf(type) === "Setting";

/** `twins` counts the earlier places that the same Manifestation has on the team. */
export function memberCopyId(agent: Entry, member: Entry, twins = 0): string {
  return stableId(agent.id, member.id, String(twins));
}

/**
 * In a world a Manifestation is on one team, and has a linked token. Whoever names one that an earlier Agent has, or
 * for which `isTaken` is true, gets a copy. Returns the entries with those copies.
 */
export function withOwnMembers(
  entries: readonly Entry[],
  isTaken: (member: Entry, agent: Entry) => boolean = () => false,
): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const [claimed, copied, copies] = [new Set<Entry>(), new Set<Entry>(), [] as Entry[]];
  for (const agent of entries) {
    const members = agent.team?.flatMap((id) => byId.get(id) ?? []);
    if (!members) continue;
    agent.team = members.map((member, place) => {
      member.token = merge(MEMBER_TOKEN, member.token ?? {});
      if (!claimed.has(member) && !isTaken(member, agent)) {
        claimed.add(member);
        return member.id;
      }
      const twins = members.slice(0, place).filter((one) => one === member).length;
      const id = memberCopyId(agent, member, twins);
      copied.add(member);
      copies.push(copyOf(member, { id }));
      return id;
    });
  }
  // One that was borrowed only to be on a team is not needed once each team has a copy.
  return [...entries.filter((one) => !one.borrowed || claimed.has(one) || !copied.has(one)), ...copies];
}

/** The entries, with their teams and the actors on their scenes. */
function withTheirActors(listed: readonly Entry[], byId: ReadonlyMap<string, Entry>): Entry[] {
  const all = new Set(listed);
  for (const { holds, team = [] } of all)
    for (const actor of [...holds, ...team.flatMap((id) => byId.get(id) ?? [])]) all.add(actor);
  return [...all];
}

/** Where one of the system's actors goes inside an Adventure's folder: with its team, or among the antagonists. */
function subfolderOf(entry: Entry, holds: readonly Entry[]): string[] {
  if (!entry.borrowed) return [];
  const leader = holds.find((one) => one.team?.includes(entry.id) || (one === entry && one.team?.length));
  if (leader) return [leader.name];
  return isAntagonist(entry.fields) ? ["Antagonists"] : [];
}

/** An Adventure that lists no `contents` holds everything. Entries with no Adventure among them are left as they are. */
export function withAdventuresFilled(given: readonly Entry[]): Entry[] {
  const adventures = given.filter(isAdventure);
  if (adventures.length === 0) return [...given];
  const entries = withOwnMembers(given);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const listed = new Set(adventures.flatMap(({ holds }) => holds));
  // These have no pack of their own, so they would otherwise be lost.
  const unlisted = entries.filter((entry) => !isDocument(entry.type) && !listed.has(entry));
  for (const adventure of adventures) {
    const { holds, name } = adventure;
    adventure.holds =
      holds.length > 0 ? withTheirActors([...holds, ...unlisted], byId) : entries.filter((one) => !isAdventure(one));
    for (const entry of adventure.holds)
      if (isDocument(entry.type) && (entry.folder.length === 0 || entry.borrowed))
        entry.folder = [name, ...subfolderOf(entry, adventure.holds)];
  }
  return entries;
}
