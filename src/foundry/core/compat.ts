// Everything that differs between Foundry v13 and v14. The types know only v13, hence the casts.
import type { Fields } from "../../content/fields.ts";

interface V14 {
  readonly settings: { get(scope: "core", key: "messageMode"): string };
  readonly messages: { applyMode(data: ChatMessage.CreateData, mode: string): void };
}

function v14(): V14 | null {
  return game.release.generation >= 14 ? ({ settings: game.settings, messages: ChatMessage } as unknown as V14) : null;
}

/** Who may read a message under the roll mode that this user has selected. */
export function audienceOfRollMode(): { whisper: string[]; blind: boolean } {
  const data: { whisper: string[]; blind: boolean } = { whisper: [], blind: false };
  const api = v14();
  if (api) {
    const mode = api.settings.get("core", "messageMode");
    // "In character" is a manner of speaking; a roll made in it is public.
    api.messages.applyMode(data, mode === "ic" ? "public" : mode);
  } else {
    ChatMessage.applyRollMode(data, game.settings.get("core", "rollMode") ?? "publicroll");
  }
  // Older builds list whole users here, where a message stores their ids.
  const whisper = data.whisper.map((user: string | { id: string }) => (typeof user === "string" ? user : user.id));
  return { whisper, blind: data.blind };
}

/** The data and options of an update that stores `system` whole, even where it equals this client's copy. */
export function replacingSystem(system: unknown): { data: Fields; options: Fields } {
  if (!v14()) return { data: { system }, options: { diff: false, recursive: false } };
  // On v14, `recursive: false` sends only what differs from the client's copy.
  const operators = globalThis as unknown as { _replace(value: unknown): unknown };
  return { data: { system: operators._replace(system) }, options: { diff: false } };
}

/** On v14 a scene has levels. A token is on one, and a wall on those that it lists, or with none listed on all. */
function levelOf(token: TokenDocument.Implementation | null): unknown {
  return v14() && token && foundry.utils.getProperty(token._source, "level");
}

export function isOnLevelOf(
  token: TokenDocument.Implementation | null,
  thing: TokenDocument.Implementation | WallDocument.Implementation,
): boolean {
  const level = levelOf(token);
  if (!level) return true;
  if (thing instanceof TokenDocument) return levelOf(thing) === level;
  const levels = foundry.utils.getProperty(thing._source, "levels");
  return !Array.isArray(levels) || levels.length === 0 || levels.includes(level);
}

/** The token data that puts a new token on the same level as `token`. */
export function sameLevelAs(token: TokenDocument.Implementation | null): { level?: unknown } {
  const level = levelOf(token);
  return level ? { level } : {};
}

type RowHandler<Result> = (row: HTMLElement) => Result;

/** An entry of a right-click menu, in v13's shape or in v14's. */
export type ContextMenuEntry =
  | { name: string; icon: string; condition: RowHandler<boolean>; callback: RowHandler<void> }
  | { label: string; icon: string; visible: RowHandler<boolean>; onClick(event: Event, row: HTMLElement): void };

export function contextMenuEntry(
  label: string,
  icon: string,
  visible: RowHandler<boolean>,
  act: RowHandler<void>,
): ContextMenuEntry {
  if (v14()) return { label, icon, visible, onClick: (_event: Event, row: HTMLElement) => act(row) };
  return { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: act };
}
