import { Die } from "./terms.ts";

const forcedFaces: number[] = [];

/** Sets the faces that the next dice will show, replacing any still unused. Works by stubbing `Die#randomFace`. */
export function forceDice(faces: number[]): void {
  forcedFaces.splice(0, Infinity, ...faces);
}

// oxlint-disable-next-line typescript/unbound-method -- The method is called below with an explicit `this`.
const originalRandomFace = Die.prototype.randomFace;

Die.prototype.randomFace = function (this: Die): number {
  const face = forcedFaces.shift() ?? originalRandomFace.call(this);
  if (face < 1 || face > this.faces) throw new Error(`A d${this.faces} cannot show the forced face ${face}.`);
  return face;
};
