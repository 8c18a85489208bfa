import { beatsTier, captureDice } from "../../rules/manifest/capture.ts";
import { count } from "../../rules/numbers.ts";
import { chanceFromWeights } from "../chance.ts";

/** The chance of capturing a weakened Manifestation, with this stat for its Type. */
export function captureOdds(stat: number, tier: number): number {
  const { number, sides } = captureDice(stat);
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  const allFail = (count(faces, (face) => !beatsTier(face, tier)) / sides) ** number;
  return chanceFromWeights(1 - allFail, Math.max(Number.MIN_VALUE, allFail));
}
