// The models migrate old data as it loads. The active GM's client then brings the stored world up to date, once.
import { type Fields, groupsIn, isFields } from "../../content/fields.ts";
import { currentFormat, migrateSystem } from "../../content/format.ts";
import { isActiveGM } from "./active-gm.ts";
import { replacingSystem } from "./compat.ts";
import { withWriteLock } from "./documents/write-lock.ts";
import { BY_RULE } from "./documents/writer.ts";
import { AS_IT_IS } from "./models/system-model.ts";
import { runOrWarn, warn } from "./text/notices.ts";
import { t } from "./text/translate.ts";

interface SavedDocument {
  readonly uuid: string;
  toObject(): { system?: unknown };
  update(data: Fields, options: Fields): Promise<unknown>;
}

/** A step that needs more than one document to see, and so cannot run as data loads. It must be safe to repeat. */
export interface WorldUpgrade {
  /** The format that it leads to. */
  readonly format: number;
  run(): Promise<void>;
}

function hasOldKeys(system: unknown, type: string): boolean {
  if (!isFields(system)) return false;
  const migrated = foundry.utils.flattenObject(migrateSystem(structuredClone(system), type));
  return Object.keys(foundry.utils.flattenObject(system)).some((path) => !(path in migrated));
}

/**
 * An unlinked token stores only what differs from its actor. Once saved whole it stops following edits to that actor,
 * so this is done only to be rid of an old key. One whose actor is gone is left as it is.
 */
function ownedByTokens(unsaved: readonly string[]): SavedDocument[] {
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .flatMap((token): SavedDocument[] => {
      // While its actor still has old keys, a token keeps its own, which are merged over them.
      if (token.actorLink || !token.actor || unsaved.includes(`Actor.${token.actorId}`)) return [];
      const delta = (field: string): unknown => foundry.utils.getProperty(token.toObject(), `delta.${field}`);
      const items = groupsIn(delta("items"));
      const edited = new Set(items.map(({ _id }) => _id));
      return [
        ...(hasOldKeys(delta("system"), token.actor.type) ? [token.actor] : []),
        ...token.actor.items.filter(({ id }) => edited.has(id)),
      ];
    });
}

/** Saves each document in the current format, since an old key left in the database would undo later edits. */
async function saveAgain(documents: readonly SavedDocument[]): Promise<string[]> {
  const failed: string[] = [];
  for (const document of documents) {
    // One turn of the lock for each, so that a large world does not hold up the players.
    const saved = await withWriteLock(() => {
      const { data, options } = replacingSystem(document.toObject().system);
      return document.update(data, { ...options, [BY_RULE]: true, [AS_IT_IS]: true }).catch(console.warn);
    });
    if (!saved) failed.push(document.uuid);
  }
  return failed;
}

/** Cards are left as they are stored, since Foundry posts an old message to the log again when it is updated. */
async function saveWorld(): Promise<string[]> {
  const actors = game.actors.contents.flatMap((actor): SavedDocument[] => [actor, ...actor.items]);
  const failed = await saveAgain([...actors, ...game.items]);
  return [...failed, ...(await saveAgain(ownedByTokens(failed)))];
}

async function migrateWorld(upgrades: readonly WorldUpgrade[]): Promise<void> {
  const stored = game.settings.get("triptych", "format");
  const format = currentFormat();
  if (stored > format) return warn(t("Migration.tooNew", { stored, format }));
  if (stored === format || !isActiveGM()) return;
  // A world that has no format yet has never been played in.
  if (stored > 0) {
    // These come first, and in one turn of the lock, since play reads what they write.
    await withWriteLock(async () => {
      for (const upgrade of upgrades) if (upgrade.format > stored) await upgrade.run();
    });
    const failed = await saveWorld();
    if (failed.length > 0) return warn(t("Migration.failed", { count: failed.length, uuids: failed.join(", ") }));
  }
  await game.settings.set("triptych", "format", format);
}

export function registerMigration(upgrades: readonly WorldUpgrade[]): void {
  game.settings.register("triptych", "format", { scope: "world", config: false, type: Number, default: 0 });
  Hooks.once("ready", () => void runOrWarn(() => migrateWorld(upgrades)));
}
