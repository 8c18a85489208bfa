import { canvas } from "../core/canvas.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { pageOptions } from "../core/page-options.ts";
import { strictNamespace, throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { BooleanField, SchemaField, StringField } from "../data/fields.ts";
import type { Data } from "../data/plain.ts";
import { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";
import { numberField, type Schema, sidebarDocumentFields } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import { scenes } from "./world.ts";

const { GRIDLESS, SQUARE } = CONST.GRID_TYPES;

export interface Point {
  x: number;
  y: number;
}

export class Grid {
  constructor(
    readonly type: number,
    readonly size: number,
    readonly distance: number,
  ) {}

  /** Measures a path between the grid spaces that contain its points. A diagonal step costs one. */
  measurePath(points: Point[]): { distance: number; spaces: number; cost: number } {
    let length = 0;
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      const steps = (axis: keyof Point): number =>
        Math.abs(Math.floor(to[axis] / this.size) - Math.floor(from[axis] / this.size));
      length +=
        this.type === GRIDLESS
          ? Math.hypot(to.x - from.x, to.y - from.y) / this.size
          : Math.max(steps("x"), steps("y"));
    }
    const distance = length * this.distance;
    return { distance, cost: distance, spaces: this.type === GRIDLESS ? 0 : length };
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
  declare grid: Grid;
  declare tokens: Collection<TokenDocument>;
  declare dimensions: { sceneX: number; sceneY: number; sceneWidth: number; sceneHeight: number };

  static override defineSchema(): Schema {
    const src = new StringField({ required: true, nullable: true, initial: null });
    return {
      ...sidebarDocumentFields(),
      ...(pageOptions.generation < 14 && { background: new SchemaField({ src }) }),
      active: new BooleanField(),
      tokenVision: new BooleanField({ initial: true }),
      width: numberField(1600),
      height: numberField(1200),
      padding: numberField(0.25, false),
      grid: new SchemaField({ type: numberField(SQUARE), size: numberField(100), distance: numberField(1, false) }),
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
    };
  }

  /** Makes this the only active scene, which every user then views. */
  async activate(): Promise<ClientDocument | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  /** Views the scene in this tab only, and clears the selection and the targets. */
  async view(): Promise<this> {
    if (!pageOptions.canvas || this.pack) return this;
    for (const token of canvas.tokens?.controlled ?? []) token.release();
    currentUser().targets.clear();
    scenes._viewed = this;
    Hooks.callAll("canvasReady", canvas);
    return this;
  }

  /** Builds `grid` and `dimensions`. The map's corner is offset from 0, 0 by a padding of whole spaces. */
  override prepareBaseData(): void {
    if (pageOptions.generation >= 14) {
      const get = (): never =>
        throwFault("On v14 a scene's picture belongs to its levels, which the sandbox does not offer.");
      Object.defineProperty(this, "background", { get, configurable: true });
    }
    const { type, size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    this.grid = strictNamespace("scene.grid", new Grid(type, size, distance));
    this.dimensions = {
      sceneX: margin(this.width),
      sceneY: margin(this.height),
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
