// Writes a planned import to the world.
import { isSetting } from "../../../../content/adventure.ts";
import { BASELINE_FLAG, baselineOf, MODULE_FLAG } from "../../../../content/baseline.ts";
import { mergeCounters } from "../../../../content/counters.ts";
import type { Entry } from "../../../../content/entry.ts";
import { differences, type Fields, groupsIn, merge } from "../../../../content/fields.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import { EMBEDDED } from "../../../../content/records/embedded.ts";
import { mainLevel, sceneToV14 } from "../../../../content/records/v14.ts";
import { type Difference, newDocument, withDifferences } from "../../../../content/update.ts";
import { same } from "../../../../rules/changes.ts";
import { hasLevels } from "../../../core/compat.ts";
import { WORLD } from "../../../core/documents/world.ts";
import { withWriteLock } from "../../../core/documents/write-lock.ts";
import { listedCounters } from "../../counters/store.ts";
import { createInWorld, SHARED_KINDS, type SharedDocument, sourceOf, worldDocument } from "../world-document.ts";
import { WorldFolders } from "./folders.ts";
import type { EntryPlan, Settings } from "./plan.ts";

/** A plan with the differences that the GM has agreed to. */
export interface AgreedPlan extends EntryPlan {
  readonly chosen: readonly Difference[];
}

const LISTS = Object.entries({ ...EMBEDDED, levels: "Level" });

/** What an import is made from. A lone file or a zip of sources is no module. */
interface Origin {
  /** All of them, with those that describe folders. */
  readonly entries: readonly Entry[];
  readonly moduleId: string | null;
}

function flagsOf(baseline: string, { moduleId }: Origin): Fields {
  return { flags: { [SYSTEM]: { [BASELINE_FLAG]: baseline, ...(moduleId && { [MODULE_FLAG]: moduleId }) } } };
}

/** Foundry would migrate a document whose `_stats` name an older version, though it has been converted already. */
function withoutStats({ _stats, ...document }: Fields): Fields {
  const lists = LISTS.filter(([list]) => Array.isArray(document[list]));
  return {
    ...document,
    ...Object.fromEntries(lists.map(([list]) => [list, groupsIn(document[list]).map(withoutStats)])),
  };
}

/** A document in v13's form, as this version of Foundry takes it. `stored` is what the world has for it. */
function forThisVersion({ type }: Entry, document: Fields, stored: Fields = {}): Fields {
  return withoutStats(type === "scene" && hasLevels() ? sceneToV14(document, mainLevel(stored)) : document);
}

/** An update of `x` and `y` would be a walk, which a wall may cut short. */
async function placeTokens(sceneId: string, updates: readonly Fields[]): Promise<Fields[]> {
  for (const { _id, x, y } of updates.filter((one) => "x" in one || "y" in one)) {
    const token = game.scenes.get(sceneId)?.tokens.get(String(_id));
    await token?.move({ x: Number(x ?? token._source.x), y: Number(y ?? token._source.y), action: "displace" });
  }
  return updates.map(({ x: _x, y: _y, ...rest }) => rest);
}

/** An update cannot take a key away, so the tokens with the ids in `reset` are deleted and placed again. */
async function updateLists(
  document: SharedDocument,
  before: Fields,
  after: Fields,
  reset: ReadonlySet<unknown>,
): Promise<void> {
  for (const [list, documentName] of LISTS) {
    const old = new Map(groupsIn(before[list]).map((one) => [one._id, one]));
    const next = new Map(groupsIn(after[list]).map((one) => [one._id, one]));
    const removed = [...old.keys()].filter((id) => !next.has(id) || reset.has(id)).map(String);
    for (const id of removed) old.delete(id);
    const added = [...next.values()].filter(({ _id }) => !old.has(_id));
    const changes = [...next].flatMap(([_id, one]) => {
      const stored = old.get(_id);
      if (!stored || same(one, stored)) return [];
      // A tile's place depends on its anchor, which v14 may have moved, so it is written whole.
      return [list === "tiles" ? one : { ...differences(one, stored), _id }];
    });
    const updated = (list === "tokens" ? await placeTokens(document.id, changes) : changes).filter(
      (change) => Object.keys(change).length > 1,
    );
    // Removed first, since an actor may have room for only so many items.
    if (removed.length > 0) await document.deleteEmbeddedDocuments(documentName, removed);
    if (added.length > 0) await document.createEmbeddedDocuments(documentName, added, { keepId: true });
    if (updated.length > 0) await document.updateEmbeddedDocuments(documentName, updated);
  }
}

/** Whoever plays an Agent plays those who join its team. */
async function welcomeMembers(agent: SharedDocument, chosen: readonly Difference[]): Promise<void> {
  const { ownership } = sourceOf(agent);
  for (const { kind, path, after } of chosen)
    if (kind === "add" && path.startsWith("system/team/"))
      await worldDocument("Actor", String(after).replace("Actor.", ""))?.update({ ownership });
}

async function updateDocument(
  { entry, stored, chosen, baseline }: AgreedPlan,
  folders: WorldFolders,
  origin: Origin,
): Promise<void> {
  const document = worldDocument(documentNameOf(entry.type), entry.id);
  // A document that is up to date is written only to keep a baseline that it has already.
  if (!document || !stored || (chosen.length === 0 && (!stored.baseline || same(stored.baseline, baseline)))) return;
  const before = forThisVersion(entry, stored.source, stored.source);
  const after = forThisVersion(entry, withDifferences(stored.source, chosen), stored.source);
  const reset = new Set(chosen.flatMap(({ kind, child }) => (kind === "reset" ? [child?.document._id] : [])));
  await updateLists(document, before, after, reset);
  const own = Object.entries(differences(after, before)).filter(([key]) => !LISTS.some(([list]) => list === key));
  const moves = chosen.some(({ path, child }) => path === "folder" && !child);
  // The baseline goes last, so that an update which is interrupted can be run again.
  await document.update({
    ...Object.fromEntries(own),
    ...(moves && { folder: await folders.idFor(entry) }),
    ...flagsOf(JSON.stringify(baseline), origin),
  });
  await welcomeMembers(document, chosen);
}

async function saveSetting({ entry, stored, chosen, baseline }: AgreedPlan, settings: Settings): Promise<void> {
  const fields = stored ? withDifferences(stored.source, chosen) : { ...newDocument(entry), id: entry.id };
  const saveCounter = (): Promise<unknown> =>
    WORLD.update({ system: { counters: mergeCounters(listedCounters(WORLD), [fields]) } });
  if (!stored || chosen.length > 0) await (settings.get(entry.type)?.save(fields) ?? withWriteLock(saveCounter));
  const noted = stored ? JSON.stringify(baseline) : baselineOf(entry.type, newDocument(entry), []);
  const all = game.settings.get("triptych", "baselines");
  if (all[entry.id] !== noted) await game.settings.set("triptych", "baselines", { ...all, [entry.id]: noted });
}

export async function applyImport(plans: readonly AgreedPlan[], origin: Origin, settings: Settings): Promise<void> {
  // The rules go first, since an actor is made under them.
  for (const plan of plans.filter(({ entry }) => isSetting(entry))) await saveSetting(plan, settings);
  const folders = new WorldFolders(origin.entries);
  for (const kind of SHARED_KINDS) {
    const own = plans.filter(({ entry }) => documentNameOf(entry.type) === kind);
    const toCreate: Fields[] = [];
    for (const { entry } of own.filter(({ stored }) => !stored)) {
      const document = newDocument(entry);
      const flag = flagsOf(baselineOf(entry.type, document, entry.folder), origin);
      toCreate.push({ ...merge(forThisVersion(entry, document), flag), folder: await folders.idFor(entry) });
    }
    if (toCreate.length > 0) await createInWorld(kind, toCreate);
    for (const plan of own) await updateDocument(plan, folders, origin);
  }
}
