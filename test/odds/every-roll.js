import { expect } from "vitest";

export const upTo = (last, first = 0) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const everyRoll = (dice, sides) =>
  dice === 0 ? [[]] : everyRoll(dice - 1, sides).flatMap((faces) => upTo(sides, 1).map((face) => [...faces, face]));

export const near = (value) => expect.closeTo(value, 12);
