// Stands for the window in which a user types the faces of real dice.
import { recordWidgetCall } from "../core/recorders.ts";
import { throwFault } from "../core/strict.ts";

let entered: number[] | null = null;

/** Switches this tab to manual dice, answered with these faces in order. Null switches back to random dice. */
export function manualDice(faces: number[] | null): void {
  entered = faces && [...faces];
}

/** Returns the next manual face, or undefined if manual dice are off. */
export function askForFace({ faces, flavor }: { faces: number; flavor: string }): number | undefined {
  if (!entered) return undefined;
  recordWidgetCall("manualDice", "ask", { faces, flavor });
  const face = entered.shift() ?? throwFault(`A d${faces} was asked for, and no manual face was left.`);
  return face >= 1 && face <= faces ? face : throwFault(`A d${faces} cannot show the manual face ${face}.`);
}
