import { canvas } from "../core/canvas.ts";
import type { Collection } from "../core/collection.ts";
import { CONST, DEFAULT_LEVEL } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { pageOptions } from "../core/page-options.ts";
import { strictNamespace, throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { BooleanField, SchemaField } from "../data/fields.ts";
import { asDataList, type Data } from "../data/plain.ts";
import { gridOf, type SquareGrid } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { numberField, pictureField, type Schema, sidebarDocumentFields } from "./fields.ts";
import type { Level } from "./level.ts";
import type { TileDocument } from "./tile.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./wall.ts";
import { scenes } from "./world.ts";

const { SQUARE } = CONST.GRID_TYPES;

/** What v14 makes of a scene with no levels: its picture moves to a first one, and its tiles are placed by their middles. */
function withFirstLevel(source: Data): Data {
  const tiles = asDataList(source.tiles).map((tile) => ({
    ...tile,
    x: Number(tile.x) + Number(tile.width) / 2,
    y: Number(tile.y) + Number(tile.height) / 2,
  }));
  return Object.assign(source, { levels: [{ ...DEFAULT_LEVEL, background: source.background }], tiles });
}

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  declare name: string;
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: SquareGrid;
  declare walls: Collection<WallDocument>;
  declare tiles: Collection<TileDocument>;
  declare levels: Collection<Level>;
  declare tokens: Collection<TokenDocument>;
  declare dimensions: { sceneX: number; sceneY: number; sceneWidth: number; sceneHeight: number };
  /** The id of the level that this tab last asked to view. */
  declare _view: string | undefined;

  static override defineSchema(): Schema {
    return {
      ...sidebarDocumentFields(),
      ...(pageOptions.generation < 14 ? { background: pictureField() } : { levels: new EmbeddedField("Level") }),
      active: new BooleanField(),
      tokenVision: new BooleanField({ initial: true }),
      width: numberField(1600),
      height: numberField(1200),
      padding: numberField(0.25, false),
      grid: new SchemaField({ type: numberField(SQUARE), size: numberField(100), distance: numberField(1, false) }),
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
      tiles: new EmbeddedField("Tile"),
    };
  }

  static override cleanData(source: Data = {}): Data {
    const isOld = pageOptions.generation >= 14 && asDataList(source.levels).length === 0;
    return super.cleanData(isOld ? withFirstLevel(source) : source);
  }

  get initialLevel(): Level {
    return (pageOptions.generation < 14 ? undefined : this.levels.contents[0]) ?? throwFault("Only v14 has levels.");
  }

  /** Makes this the only active scene, which every user then views. */
  async activate(): Promise<ClientDocument | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  /** Views the scene in this tab only, and clears the selection and the targets. */
  async view({ level }: { level?: string } = {}): Promise<this> {
    if (!pageOptions.canvas || this.pack) return this;
    for (const token of canvas.tokens?.controlled ?? []) token.release();
    currentUser().targets.clear();
    scenes._viewed = this;
    this._view = level;
    Hooks.callAll("canvasReady", canvas);
    return this;
  }

  /** Builds `grid` and `dimensions`. The map's corner is offset from 0, 0 by a padding of whole periods of the grid. */
  override prepareBaseData(): void {
    if (pageOptions.generation >= 14) {
      const get = (): never => throwFault("On v14 a scene's picture belongs to its levels.");
      Object.defineProperty(this, "background", { get, configurable: true });
    }
    this.grid = strictNamespace("scene.grid", gridOf(this.grid));
    const margin = (length: number, period: number): number => Math.ceil((length * this.padding) / period) * period;
    this.dimensions = {
      sceneX: margin(this.width, this.grid._period.x),
      sceneY: margin(this.height, this.grid._period.y),
      sceneWidth: this.width,
      sceneHeight: this.height,
    };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) void this.view();
  }
}
