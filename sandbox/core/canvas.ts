// What a system can learn from the map: which scene and level are viewed, and which tokens are selected and targeted.
import type { Actor } from "../documents/actor.ts";
import type { Level } from "../documents/level.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { scenes } from "../documents/world.ts";
import type { PreciseText } from "./canvas-text.ts";
import { Hooks } from "./hooks.ts";
import { pageOptions } from "./page-options.ts";
import { strictNamespace, throwFault } from "./strict.ts";
import { currentUser } from "./users.ts";

const controlled = new Set<Token>();

/** Fires "refresh" when a system asks for a token to be refreshed. */
export const canvasEvents = new EventTarget();

/** Foundry's placeable Token: the object on the canvas for a TokenDocument. Exists only while the canvas is on. */
export class Token {
  readonly children: PreciseText[] = [];
  readonly renderFlags = {
    set: ({ redraw = false } = {}): void => {
      if (redraw) this._clear();
      canvasEvents.dispatchEvent(new Event("refresh"));
    },
  };
  /** The picture that was loaded when it was drawn. A change to the prepared data alone does not load another. */
  _picture: string | null = null;

  constructor(readonly document: TokenDocument) {}

  get w(): number {
    return this.document.getSize().width;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }

  addChild(child: PreciseText): PreciseText {
    this.children.push(Object.assign(child, { parent: this }));
    return child;
  }

  /** Drops its picture and what a system has added, as when Foundry draws a token afresh. */
  _clear(): void {
    this._picture = null;
    for (const child of this.children.splice(0)) child.parent = null;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) other.release();
    if (!this.document.isOwner) return false;
    controlled.add(this);
    return Hooks.callAll("controlToken", this, true);
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = currentUser();
    if (releaseOthers) targets.clear();
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", currentUser(), this, targeted);
  }
}

const tokenLayer = strictNamespace("canvas.tokens", {
  get controlled(): Token[] {
    return [...controlled];
  },
});

export const canvas = {
  get ready(): boolean {
    return canvas.scene !== null;
  },

  get scene(): Scene | null {
    return scenes.viewed ?? null;
  },

  get level(): Level | null {
    if (pageOptions.generation < 14) throwFault("Only v14 has levels.");
    const { scene } = canvas;
    return scene && (scene.levels.get(scene._view ?? "") ?? scene.initialLevel);
  },

  tokens: pageOptions.canvas ? tokenLayer : undefined,
};
