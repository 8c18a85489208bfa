import { canvas, Token } from "../core/canvas.ts";
import { configFor } from "../core/config.ts";
import { CONST, OWNERSHIP } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import { currentUser, type User, users } from "../core/users.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { asData, type Data } from "../data/plain.ts";
import { applyDelta } from "../database/delta.ts";
import type { WriteAction } from "../database/log.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, IdField, numberField, type Schema, textField } from "./fields.ts";
import type { Point, Scene } from "./scene.ts";
import { actors, combats } from "./world.ts";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

/** What a token takes from its actor's `prototypeToken`. By default it is unlinked and hostile. */
export function prototypeFields(): Schema {
  const oneOf = (table: Data, initial: number): NumberField =>
    new NumberField({ choices: Object.values(table), initial });
  const bar = (initial: string | null = null): SchemaField =>
    new SchemaField({ attribute: new StringField({ nullable: true, initial }) });
  return {
    name: textField(),
    actorLink: new BooleanField(),
    width: numberField(1, false),
    height: numberField(1, false),
    texture: new SchemaField({ src: textField(DEFAULT_PORTRAIT) }),
    disposition: oneOf(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: oneOf(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: oneOf(CONST.TOKEN_DISPLAY_MODES, CONST.TOKEN_DISPLAY_MODES.NONE),
    sight: new SchemaField({ enabled: new BooleanField() }),
    rotation: numberField(0, false),
    lockRotation: new BooleanField(),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
  };
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare name: string;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string };
  declare bar1: { attribute: string | null };
  declare sight: { enabled: boolean };
  declare rotation: number;
  declare lockRotation: boolean;
  declare private _synthetic: Actor | undefined;
  declare private _placeable: Token | undefined;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...prototypeFields(),
      x: numberField(0),
      y: numberField(0),
      hidden: new BooleanField(),
      actorId: new IdField(),
      delta: new ObjectField(),
      ...(pageOptions.generation >= 14 && { level: new StringField() }),
    };
  }

  get baseActor(): Actor | null {
    return actors.get(this.actorId ?? "") ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    // CONFIG.Actor.documentClass is Actor or a subclass of it.
    this._synthetic ??= new (configFor("Actor").documentClass)(this._actorSource(base), { parent: this }) as Actor;
    return this._synthetic;
  }

  get object(): Token | null {
    if (!canvas.ready || this.parent !== canvas.scene) return null;
    return (this._placeable ??= new Token(this));
  }

  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point {
    const size = this.parent?.grid.size ?? 0;
    return { x: x + (this.width * size) / 2, y: y + (this.height * size) / 2 };
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override getEmbeddedDocument(documentName: string, id: string): ClientDocument | undefined {
    return documentName === "Actor" && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  override reset(): void {
    super.reset();
    if (this.baseActor) this._synthetic?._load(this._actorSource(this.baseActor));
    else this._closeApps();
  }

  /** Offers one waypoint. Walls stop no move here, so every action is the same. */
  async move({ x, y }: Partial<Point>, options: Data = {}): Promise<boolean> {
    return (await this.update({ x: x ?? this._position.x, y: y ?? this._position.y }, options)) !== undefined;
  }

  /** Describes a change of position as a straight-line movement, which `_preUpdateMovement` may cancel. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const origin = this._position;
    const destination = { x: Number(changes.x ?? origin.x), y: Number(changes.y ?? origin.y) };
    if (destination.x === origin.x && destination.y === origin.y) return undefined;
    const movement = { method: options.method ?? "api", origin, destination, passed: { waypoints: [destination] } };
    options._movement = { ...asData(options._movement ?? {}), [String(this.id)]: movement };
    return (await this._preUpdateMovement(movement, options)) === false
      ? false
      : super._preUpdate(changes, options, user);
  }

  /** Imitates Foundry's movement animation: `x` and `y` keep their old values until the token is next prepared. */
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const movement = asData(options._movement ?? {})[String(this.id)];
    if (!movement) return;
    if (this.object) Object.assign(this, asData(movement).origin);
    this._onUpdateMovement(asData(movement), options, users.get(userId));
  }

  /** The stored position, which `x` and `y` may lag behind. */
  get _position(): Point {
    return { x: Number(this._source.x), y: Number(this._source.y) };
  }

  async _preUpdateMovement(_movement: Data, _operation: Data): Promise<boolean | void> {}

  _onUpdateMovement(_movement: Data, _operation: Data, _user: User | undefined): void {}

  override _closeApps(): void {
    this._synthetic?._closeApps();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._placeable?.release();
    this._placeable?.setTarget(false, { releaseOthers: false });
    if (userId !== currentUser().id) return;
    const combatants = combats.contents.flatMap((combat) =>
      combat.combatants.filter(({ tokenId }) => tokenId === this.id),
    );
    for (const combatant of combatants) void combatant.delete();
  }

  protected override _canPlayerModify(user: User, action: WriteAction, keys: string[]): boolean {
    return action === "update" && super._canPlayerModify(user, action, keys);
  }

  private _actorSource(base: Actor): Data {
    return applyDelta(base._source, asData(this._source.delta));
  }
}
