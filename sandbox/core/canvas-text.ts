// The little of PIXI that the map can show: a text that a system has added to a token.
import type { Data } from "../data/plain.ts";

class Point {
  x = 0;
  y = 0;

  set(x: number, y: number): void {
    Object.assign(this, { x, y });
  }
}

export class PreciseText {
  readonly anchor = new Point();
  readonly position = new Point();
  parent: object | null = null;
  visible = true;

  constructor(
    public text: string,
    readonly style: Data,
  ) {}
}

export const canvasTextStyle = { clone: (): Data => ({ fontSize: 36, fill: "#ffffff" }) };
