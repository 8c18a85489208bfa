import type { Data } from "../data/plain.ts";
import { getProperty } from "../data/utils.ts";
import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TERM = /\s*(?:([+-])|(?:(\d*)d(\d+)([a-z][a-z<>=\d]*)?|(\d+))(?:\[([^\]]+)\])?)\s*/gy;
const MODIFIER = /(?:kh|x|cs|[a-z]+)[<>=]*\d*/g;

/** Reads dice and whole numbers joined by + and -. A `@path` that the data lacks counts as 0. */
export function parseFormula(formula: string, data: Data): RollTerm[] {
  const filled = formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
  const matches = [...filled.matchAll(TERM)];
  const terms = matches.map(toTerm);
  const shape = terms.map((term) => (term instanceof OperatorTerm ? "+" : "n")).join("");
  if (matches.map(([text]) => text).join("") !== filled || !/^\+*n(\++n)*$/.test(shape)) {
    throw new Error(`The sandbox cannot read the formula "${formula}".`);
  }
  return terms;
}

function toTerm([, operator, number, faces, modifiers = "", constant, flavor]: RegExpMatchArray): RollTerm {
  if (operator) return new OperatorTerm(operator);
  const term = faces
    ? new Die({ number: Number(number || 1), faces: Number(faces), modifiers: modifiers.match(MODIFIER) ?? [] })
    : new NumericTerm(Number(constant));
  if (flavor) term.options.flavor = flavor;
  return term;
}
