import { trackWork } from "../core/activity.ts";
import { canvas, Token } from "../core/canvas.ts";
import { configFor } from "../core/config.ts";
import { CONST, DEFAULT_LEVEL, OWNERSHIP } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { throwFault } from "../core/strict.ts";
import { currentUser, type User, users } from "../core/users.ts";
import { ArrayField, BooleanField, ObjectField } from "../data/fields.ts";
import { asData, type Data } from "../data/plain.ts";
import { applyDelta } from "../database/delta.ts";
import type { WriteAction } from "../database/log.ts";
import type { Offset, Point, SquareGrid } from "../map/grids.ts";
import { coveredCentres, type Dimensions, sizeInPixels } from "../map/token-shape.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { IdField, numberField, type Schema, textField } from "./fields.ts";
import type { Scene } from "./scene.ts";
import { tokenFields } from "./token-fields.ts";
import { choiceField, positionFields } from "./value-fields.ts";
import { actors, combats } from "./world.ts";

type Position = Partial<Point & Dimensions>;

type Waypoint = Partial<Point> & { action?: string };

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare name: string;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare shape: number;
  declare elevation: number;
  declare hidden: boolean;
  declare locked: boolean;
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
  declare private _movementState: "completed" | "pending" | "stopped" | undefined;

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      ...tokenFields(),
      ...positionFields(),
      shape: choiceField(CONST.TOKEN_SHAPES, CONST.TOKEN_SHAPES.RECTANGLE_1),
      sort: numberField(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
      actorId: new IdField(),
      delta: new ObjectField({ nullable: true }),
      _movementHistory: new ArrayField(new ObjectField()),
      _regions: new ArrayField(new IdField()),
      ...(pageOptions.generation >= 14 && { level: textField(DEFAULT_LEVEL._id) }),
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

  /** Null unless the token is on the scene and the level that are in view. */
  get object(): Token | null {
    if (!canvas.ready || this.parent !== canvas.scene) return null;
    if (pageOptions.generation >= 14 && this._source.level !== canvas.level?.id) return null;
    return (this._placeable ??= new Token(this));
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  /** Known only to the tab that moves the token. */
  get movement(): { state: string } {
    return { state: this._movementState ?? "completed" };
  }

  getSize({ width = this.width, height = this.height }: Position = {}): { width: number; height: number } {
    const { x, y } = sizeInPixels(this._grid, { width, height, shape: this.shape });
    return { width: x, height: y };
  }

  getCenterPoint(data: Position = {}): Point {
    const { width, height } = this.getSize(data);
    return { x: (data.x ?? this.x) + width / 2, y: (data.y ?? this.y) + height / 2 };
  }

  /** The nearest position at which the token covers whole spaces. */
  getSnappedPosition(data: Position = {}): Point {
    const { x = this.x, y = this.y } = data;
    const [first = { x, y }] = this._covered(data);
    const snapped = this._grid.getCenterPoint(first);
    return { x: Math.round(x + snapped.x - first.x), y: Math.round(y + snapped.y - first.y) };
  }

  /** On v14 each space is listed once for each layer of the token's depth, and those behind a wall are left out. */
  getOccupiedGridSpaceOffsets(data: Position = {}): Offset[] {
    if (this._grid.isGridless) return [];
    const snapped = { ...data, ...this.getSnappedPosition(data) };
    const covered = this._covered(snapped);
    if (pageOptions.generation < 14) return covered.map((point) => this._grid.getOffset(point));
    const reached = covered.filter((point) => !this._meetsWall(this.getCenterPoint(snapped), point));
    return Array.from({ length: Math.ceil(Number(this._source.depth)) }, (_, k) =>
      reached.map((point) => ({ ...this._grid.getOffset(point), k })),
    ).flat();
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

  /**
   * Offers the actions "walk" and "displace". Each waypoint is a movement of its own, as when regions divide a path. On v13
   * the promise settles after the first, while the token goes on.
   */
  async move(waypoints: Waypoint | Waypoint[], options: Data = {}): Promise<boolean> {
    const [first = {}, ...rest] = [waypoints].flat();
    this._movementState = "pending";
    const hasMoved = this._moveTo(first, options);
    const goOn = async (): Promise<void> => {
      await hasMoved.catch(() => this.stopMovement());
      for (const waypoint of rest) if (this._movementState === "pending") await this._moveTo(waypoint, options);
      if (this._movementState === "pending") this._movementState = "completed";
    };
    const arrived = trackWork(goOn());
    if (pageOptions.generation >= 14) await arrived;
    return hasMoved;
  }

  stopMovement(): boolean {
    if (this._movementState === "pending") this._movementState = "stopped";
    return this._movementState === "stopped";
  }

  /** Makes a change of position a movement in a straight line. A wall cuts a walk short, and `_preUpdateMovement` may cancel it. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const origin = this._position;
    const action = options._action ?? "walk";
    const wanted = { x: Number(changes.x ?? origin.x), y: Number(changes.y ?? origin.y) };
    const ignoresWalls = action === "displace" || asData(options.constrainOptions ?? {}).ignoreWalls;
    const destination = ignoresWalls ? wanted : this._walkTowards(wanted);
    if (destination !== wanted) Object.assign(changes, destination);
    if (destination.x === origin.x && destination.y === origin.y) return undefined;
    const passed = { waypoints: [{ ...destination, action }] };
    const movement = { method: options.method ?? "api", origin, destination, passed };
    options._movement = { ...asData(options._movement ?? {}), [String(this.id)]: movement };
    return (await this._preUpdateMovement(movement, options)) === false
      ? false
      : super._preUpdate(changes, options, user);
  }

  /** Imitates Foundry's movement animation: `x` and `y` keep their old values until the token is next prepared. */
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (this._placeable && "src" in asData(changes.texture ?? {})) this._placeable._picture = null;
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

  private get _grid(): SquareGrid {
    return this.parent?.grid ?? throwFault("The sandbox measures only a token that is in a scene.");
  }

  private async _moveTo(
    { x = this._position.x, y = this._position.y, action }: Waypoint,
    options: Data,
  ): Promise<boolean> {
    const hasMoved = Boolean(await this.update({ x, y }, { ...options, _action: action }));
    if (this._position.x !== x || this._position.y !== y) this.stopMovement();
    return hasMoved;
  }

  private _covered(data: Position): Point[] {
    const { width = this.width, height = this.height, shape = this.shape } = data;
    const centre = this.getCenterPoint(data);
    return coveredCentres(this._grid, { width, height, shape }).map(({ x, y }) => ({
      x: centre.x + x,
      y: centre.y + y,
    }));
  }

  private _meetsWall(from: Point, to: Point): boolean {
    const { level } = this._source;
    return Boolean(
      this.parent?.walls.some((wall) => wall._stopsMovement && wall._isOnLevel(level) && wall._isBetween(from, to)),
    );
  }

  /** Where a walk ends: at its goal, or on the last space before the token's centre meets a wall. */
  private _walkTowards(goal: Point): Point {
    const from = this._position;
    const isClear = (to: Point): boolean => !this._meetsWall(this.getCenterPoint(from), this.getCenterPoint(to));
    if (isClear(goal)) return goal;
    const steps = Math.ceil(Math.hypot(goal.x - from.x, goal.y - from.y) / this._grid.size);
    const stops = Array.from({ length: steps - 1 }, (_, index) => (index + 1) / steps).map((part) =>
      this.getSnappedPosition({ x: from.x + (goal.x - from.x) * part, y: from.y + (goal.y - from.y) * part }),
    );
    return stops.findLast(isClear) ?? from;
  }

  private _actorSource(base: Actor): Data {
    return applyDelta(base._source, asData(this._source.delta));
  }
}
