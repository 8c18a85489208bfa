// Everything that differs between Foundry v13 and v14. The types know only v13, hence the casts.
import { type Fields, groupsIn } from "../../content/fields.ts";

interface V14 {
  readonly settings: { get(scope: "core", key: "messageMode"): string };
  readonly messages: { applyMode(data: ChatMessage.CreateData, mode: string): void };
}

function v14(): V14 | null {
  return game.release.generation >= 14 ? ({ settings: game.settings, messages: ChatMessage } as unknown as V14) : null;
}

/** Who may read a message under a roll mode, by default the one that this user has selected. */
export function audienceOfRollMode(named?: "gm" | "blind"): { whisper: string[]; blind: boolean } {
  // It is not known whether v14 would fill a `whisper` that is there and empty.
  const data: { whisper?: string[]; blind?: boolean } = {};
  const api = v14();
  if (api) {
    const mode = named ?? api.settings.get("core", "messageMode");
    // "In character" is a manner of speaking; a roll made in it is public.
    api.messages.applyMode(data, mode === "ic" ? "public" : mode);
  } else {
    ChatMessage.applyRollMode(data, named ? `${named}roll` : (game.settings.get("core", "rollMode") ?? "publicroll"));
  }
  // Older builds list whole users here, where a message stores their ids.
  const whisper = (data.whisper ?? []).map((user: string | { id: string }) =>
    typeof user === "string" ? user : user.id,
  );
  return { whisper, blind: data.blind ?? false };
}

/** The data and options of an update that stores `system` whole, even where it equals this client's copy. */
export function replacingSystem(system: unknown): { data: Fields; options: Fields } {
  if (!v14()) return { data: { system }, options: { diff: false, recursive: false } };
  // On v14, `recursive: false` sends only what differs from the client's copy.
  const operators = globalThis as unknown as { _replace(value: unknown): unknown };
  return { data: { system: operators._replace(system) }, options: { diff: false } };
}

/** Whether a scene keeps its pictures on levels, and so must be written in v14's form. */
export function hasLevels(): boolean {
  return v14() !== null;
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

/** The token data that puts a new token on the same level as `token`, and as high. */
export function footingBeside(token: TokenDocument.Implementation): Fields {
  const level = levelOf(token);
  return { elevation: token._source.elevation, ...(level ? { level } : {}) };
}

interface Level {
  readonly id: string;
  readonly elevation: { readonly base: number };
}

interface LevelledScene {
  readonly levels: Map<unknown, Level>;
  readonly initialLevel: Level | null;
  readonly firstLevel?: Level;
}

/** The id of the level that this user is looking at. */
export function viewedLevel(): string | null {
  return v14() && canvas?.ready ? ((canvas as unknown as { level: Level | null }).level?.id ?? null) : null;
}

/** The token data that stands a new token on a level's floor. With no such level, on that which the scene opens with. */
export function footingOn(scene: Scene.Implementation, levelId: unknown): Fields {
  if (!v14()) return {};
  const { levels, initialLevel, firstLevel } = scene as unknown as LevelledScene;
  const level = levels.get(levelId) ?? initialLevel ?? firstLevel;
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** The address of a scene's picture, which on v14 belongs to a level. */
export function pictureOf({ _source }: Scene.Implementation): string | null {
  const [holder] = v14() ? groupsIn(foundry.utils.getProperty(_source, "levels")) : [_source];
  const picture = holder && foundry.utils.getProperty(holder, "background.src");
  return typeof picture === "string" ? picture : null;
}

/** One change of an Active Effect, in the terms that both generations share. */
export interface EffectChange {
  readonly effect: ActiveEffect.Implementation;
  readonly key: string;
  readonly value: unknown;
  /** Whether it adds or subtracts, where another would multiply or override. */
  readonly adds: boolean;
  /** Has Foundry apply it, through this field in place of the schema's. Returns the new values by their keys. */
  readonly apply: (field?: foundry.data.fields.DataField.Any) => Fields;
}

/** The `mode` of a change that adds. */
const V13_ADD = 2;

interface V14Effects {
  applyChange(target: unknown, change: ActiveEffect.ChangeData, options?: object): Fields;
  applyChangeField(target: unknown, change: ActiveEffect.ChangeData, options: object): unknown;
}

/** A class of Active Effect that hands each of its changes to `onChange`, which decides whether it is applied. */
export function effectClass(onChange: (target: unknown, change: EffectChange) => Fields): typeof ActiveEffect {
  return class TriptychEffect<SubType extends ActiveEffect.SubType> extends ActiveEffect<SubType> {
    /** v13 calls this. */
    override apply(target: Actor.Implementation, change: ActiveEffect.ChangeData): Fields {
      const { key, value } = change;
      const apply: EffectChange["apply"] = (field) =>
        field ? { [key]: TriptychEffect.applyField(target, change, field) } : super.apply(target, change);
      return onChange(target, { effect: this, key, value, adds: change.mode === V13_ADD, apply });
    }

    /** v14 calls this. */
    static applyChange(
      target: unknown,
      change: ActiveEffect.ChangeData & Pick<EffectChange, "effect"> & { type: string },
      options: object = {},
    ): Fields {
      const core = ActiveEffect as unknown as V14Effects;
      const { effect, key, value, type } = change;
      const apply: EffectChange["apply"] = (field) =>
        field
          ? { [key]: core.applyChangeField.call(this, target, change, { ...options, field }) }
          : core.applyChange.call(this, target, change, options);
      return onChange(target, { effect, key, value, adds: type === "add" || type === "subtract", apply });
    }
  };
}

/** The data of an Active Effect that adds an amount to the number at `key`. */
export function addingChange(key: string, amount: number): Fields {
  const value = String(amount);
  return v14() ? { system: { changes: [{ key, type: "add", value }] } } : { changes: [{ key, mode: V13_ADD, value }] };
}

export function hasChanges({ _source }: ActiveEffect.Implementation): boolean {
  const changes = foundry.utils.getProperty(_source, v14() ? "system.changes" : "changes");
  return Array.isArray(changes) && changes.length > 0;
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
