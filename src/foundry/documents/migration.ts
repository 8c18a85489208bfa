// The models migrate old data as it loads. This saves it again, once.
import { groupsIn, isFields } from "../../content/fields.ts";
import { currentFormat } from "../../content/format.ts";
import { warn } from "../text/notices.ts";
import { t } from "../text/translate.ts";

interface Stored {
  readonly uuid: string;
  toObject(): { system?: unknown };
  update(data: object, options: object): Promise<unknown>;
}

/** An unlinked token stores only what differs from its actor, and one whose actor is gone is left as it is. */
function ownedByTokens(unsaved: readonly string[]): Stored[] {
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .flatMap((token): Stored[] => {
      // While its actor still has old keys, a token keeps its own, which are merged over them.
      if (token.actorLink || !token.actor || unsaved.includes(`Actor.${token.actorId}`)) return [];
      const delta = (field: string): unknown => foundry.utils.getProperty(token.toObject(), `delta.${field}`);
      const system = delta("system");
      const items = groupsIn(delta("items"));
      const edited = new Set(items.map(({ _id }) => _id));
      return [
        ...(isFields(system) && Object.keys(system).length > 0 ? [token.actor] : []),
        ...token.actor.items.filter(({ id }) => edited.has(id)),
      ];
    });
}

/** Saves each document in the current format, since an old key left in the database would undo later edits. */
async function saveAgain(documents: readonly Stored[]): Promise<string[]> {
  const failed: string[] = [];
  for (const document of documents) {
    const whole = { system: document.toObject().system };
    if (!(await document.update(whole, { diff: false, recursive: false }).catch(console.warn)))
      failed.push(document.uuid);
  }
  return failed;
}

async function saveWorld(): Promise<string[]> {
  const actors = game.actors.contents.flatMap((actor): Stored[] => [actor, ...actor.items]);
  const failed = await saveAgain([...actors, ...game.items, ...game.messages.filter(({ type }) => type !== "base")]);
  return [...failed, ...(await saveAgain(ownedByTokens(failed)))];
}

async function migrateWorld(): Promise<void> {
  const stored = game.settings.get("triptych", "format");
  const format = currentFormat();
  if (stored > format) return warn(t("Migration.tooNew", { stored, format }));
  if (stored === format || !game.users.activeGM?.isSelf) return;
  // A world that has no format yet has never been played in.
  const failed = stored > 0 ? await saveWorld() : [];
  if (failed.length > 0) return warn(t("Migration.failed", { count: failed.length, uuids: failed.join(", ") }));
  await game.settings.set("triptych", "format", format);
}

export function registerMigration(): void {
  game.settings.register("triptych", "format", { scope: "world", config: false, type: Number, default: 0 });
  Hooks.once("ready", () => void migrateWorld());
}
