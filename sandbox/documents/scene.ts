import { canvas } from "../core/canvas.ts";
import type { Collection } from "../core/collection.ts";
import { CONST, DEFAULT_LEVEL } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { pageOptions } from "../core/page-options.ts";
import { strictNamespace, throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { BooleanField, NumberField, SchemaField } from "../data/fields.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { gridOf, type SquareGrid } from "../map/grids.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { IdField, ReferenceField, type Schema, sidebarDocumentFields } from "./fields.ts";
import type { Level } from "./level.ts";
import { gridStyleFields, storedSceneFields } from "./scene-fields.ts";
import type { TileDocument } from "./tile.ts";
import type { TokenDocument } from "./token.ts";
import { choiceField, rangeField } from "./value-fields.ts";
import type { WallDocument } from "./wall.ts";
import { journal, scenes } from "./world.ts";

const { SQUARE } = CONST.GRID_TYPES;

const SMALLEST_GRID = 20;

/** Stores a level's id, and initialises to that level, or else to the first. */
class InitialLevelField extends IdField {
  override initialize(id: unknown, scene: Scene): () => Level | undefined {
    return () => scene.levels.get(asText(id)) ?? scene.levels.contents[0];
  }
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
  declare initialLevel: Level;
  declare tokens: Collection<TokenDocument>;
  declare dimensions: { sceneX: number; sceneY: number; sceneWidth: number; sceneHeight: number };
  /** The id of the level that this tab last asked to view. */
  declare _view: string | undefined;

  static override defineSchema(): Schema {
    return {
      ...sidebarDocumentFields(),
      ...storedSceneFields(),
      ...(pageOptions.generation >= 14 && {
        levels: new EmbeddedField("Level"),
        initialLevel: new InitialLevelField(),
      }),
      active: new BooleanField(),
      tokenVision: new BooleanField({ initial: true }),
      width: new NumberField({ integer: true, positive: true, initial: 1600 }),
      height: new NumberField({ integer: true, positive: true, initial: 1200 }),
      padding: rangeField(0.25, 0, 0.5),
      grid: new SchemaField({
        type: choiceField(CONST.GRID_TYPES, SQUARE),
        size: new NumberField({ required: true, nullable: false, integer: true, min: SMALLEST_GRID, initial: 100 }),
        distance: new NumberField({ required: true, nullable: false, positive: true, initial: 1 }),
        ...gridStyleFields(),
      }),
      journal: new ReferenceField(journal),
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
      tiles: new EmbeddedField("Tile"),
      lights: new EmbeddedField("AmbientLight"),
      notes: new EmbeddedField("Note"),
      drawings: new EmbeddedField("Drawing"),
      sounds: new EmbeddedField("AmbientSound"),
      regions: new EmbeddedField("Region"),
    };
  }

  /** On v14 a scene with no levels gets an empty one. v13's keys, such as `background`, are dropped. */
  static override cleanData(source: Data = {}): Data {
    if (pageOptions.generation < 14 || asDataList(source.levels).length > 0) return super.cleanData(source);
    return super.cleanData({ ...source, levels: [{ ...DEFAULT_LEVEL }], initialLevel: DEFAULT_LEVEL._id });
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
    const missing = pageOptions.generation < 14 ? "initialLevel" : "background";
    const get = (): never => throwFault(`On v${pageOptions.generation} a scene has no ${missing}.`);
    Object.defineProperty(this, missing, { get, configurable: true });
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
