import { Refusal } from "./refusal.ts";

/** Some dice of one size, such as 3d8. */
export interface Dice {
  readonly number: number;
  readonly sides: number;
}

/** A die that has been thrown. */
export interface ThrownDie {
  readonly face: number;
  readonly sides: number;
}

/** Pairs each face with its die. Refuses faces that those dice could not have shown. */
export function matchFaces(dice: readonly Dice[], faces: readonly number[]): ThrownDie[] {
  const thrown: ThrownDie[] = [];
  for (const { number, sides } of dice) {
    for (let count = 0; count < number; count++) {
      const face = faces[thrown.length] ?? 0;
      if (!Number.isInteger(face) || face < 1 || face > sides) throw new Refusal("wrongDice");
      thrown.push({ face, sides });
    }
  }
  if (thrown.length < faces.length) throw new Refusal("wrongDice");
  return thrown;
}
