// Works out what an import would do. Each entry keeps its id, so a second import updates the first.
import { isAdventure, isSetting, memberCopyId, withOwnMembers } from "../../../../content/adventure.ts";
import { BASELINE_FLAG, readBaseline } from "../../../../content/baseline.ts";
import { reconciled } from "../../../../content/documents.ts";
import { copyOf, type Entry, pathTo } from "../../../../content/entry.ts";
import { Faults } from "../../../../content/faults.ts";
import { type Fields, groupsIn, isFields } from "../../../../content/fields.ts";
import { SETTING_TYPES } from "../../../../content/games.ts";
import { message } from "../../../../content/message.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import { sceneFromV14 } from "../../../../content/records/v14.ts";
import { newDocument, planUpdate, type Stored, type Update } from "../../../../content/update.ts";
import { same, valueAt } from "../../../../rules/changes.ts";
import { isSameName } from "../../../../rules/counters.ts";
import { WORLD } from "../../../core/documents/world.ts";
import { listedCounters } from "../../counters/store.ts";
import type { SharedSetting } from "../shared-settings.ts";
import { sourceOf, worldDocument } from "../world-document.ts";
import { folderPath } from "./folders.ts";

export type Settings = ReadonlyMap<string, SharedSetting>;

/** What importing one entry would do. */
export interface EntryPlan extends Update {
  readonly entry: Entry;
  /** What the world has for it. Null if it is to be added. */
  readonly stored: Stored | null;
}

function storedSetting({ id, type, name }: Entry, settings: Settings): Stored | null {
  const baseline = readBaseline(game.settings.get("triptych", "baselines")[id]);
  const current = settings.get(type)?.current();
  // Whatever a world's rules have before any import is the GM's own doing. If they have nothing, all may be refused.
  if (current)
    return {
      source: current,
      folder: [],
      baseline: baseline ?? (same(current, SETTING_TYPES[type]?.defaults) ? null : {}),
    };
  const counters = listedCounters(WORLD);
  const counter = counters.find((one) => one.id === id) ?? counters.find((one) => isSameName(one.name, name));
  return counter ? { source: { ...counter }, folder: [], baseline: baseline ?? {} } : null;
}

function storedDocument({ id, type }: Entry): Stored | null {
  const document = worldDocument(documentNameOf(type), id);
  if (!document) return null;
  const source = type === "scene" ? sceneFromV14(sourceOf(document), { allLevels: true }) : sourceOf(document);
  return {
    // As an export would have it, so that LP under a world's own formula is no edit.
    source: isFields(source.system) ? { ...source, system: reconciled(type, source.system) } : source,
    folder: folderPath(document),
    baseline: readBaseline(valueAt(source, `flags.${SYSTEM}.${BASELINE_FLAG}`)),
  };
}

const teamOf = (actor: unknown): unknown[] => [valueAt(actor, "system.team") ?? []].flat();

/** Gives an Agent a copy of any member that the world has already, and that is not this Agent's to take. */
function withOwnTeams(entries: readonly Entry[]): Entry[] {
  const inFile = new Set(entries.map(({ id }) => id));
  const leaders = new Map(
    game.actors.contents.flatMap((actor) => teamOf(actor).map((uuid) => [uuid, actor.id] as const)),
  );
  return withOwnMembers(
    entries.map((entry) => copyOf(entry)),
    (member, agent) => {
      if (game.actors.has(memberCopyId(agent, member))) return true;
      const leader = leaders.get(`Actor.${member.id}`);
      const wasImportedForIt = `system/team/Actor.${member.id}` in (storedDocument(agent)?.baseline ?? {});
      if (leader === agent.id || wasImportedForIt || !game.actors.has(member.id)) return false;
      return Boolean(member.borrowed) || (leader !== undefined && !inFile.has(leader));
    },
  );
}

/** Foundry cannot change the type of an actor, an item or a page. */
function checkTypes(entry: Entry, { source }: Stored, faults: Faults): void {
  const wanted = newDocument(entry);
  const inside = (document: Fields): Fields[] => [...groupsIn(document.items), ...groupsIn(document.pages)];
  const stored = new Map([source, ...inside(source)].map((one) => [one._id, one]));
  for (const { _id, type } of [wanted, ...inside(wanted)]) {
    const { name, type: own = type } = stored.get(_id) ?? {};
    if (own !== type)
      faults.at(entry.row, pathTo(entry, ["id"]), message("otherType", { name: String(name), type: String(own) }));
  }
}

/** Throws a ContentError if the world has a document of another type under one of the ids. */
export function planImport(entries: readonly Entry[], settings: Settings): EntryPlan[] {
  const faults = new Faults();
  const plans = withOwnTeams(entries.filter((entry) => !isAdventure(entry) && entry.type !== "folder")).map((entry) => {
    const stored = isSetting(entry) ? storedSetting(entry, settings) : storedDocument(entry);
    if (stored && !isSetting(entry)) checkTypes(entry, stored, faults);
    const unchanged = { differences: [], baseline: stored?.baseline ?? {} };
    return { entry, stored, ...(stored && !entry.borrowed ? planUpdate(entry, stored) : unchanged) };
  });
  faults.throwIfAny();
  return plans;
}

export function isEdited({ differences }: EntryPlan): boolean {
  return differences.some((difference) => difference.isEdited);
}

/** The differences to apply. A GM who keeps their own keeps all that may be theirs. */
export function chosenDifferences({ differences }: EntryPlan, keepsOwn: boolean): EntryPlan["differences"] {
  return keepsOwn ? differences.filter((difference) => difference.isEdited === false) : differences;
}
