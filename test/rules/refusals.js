import { Refusal, tryRule } from "../../src/rules/refusal.ts";

/** The reason for which a rule refuses and the values that it names, or null if it does not refuse. */
export function refusalWithValues(rule) {
  const result = tryRule(rule);
  return result instanceof Refusal ? [result.reason, result.values] : null;
}

/** The reason for which a rule refuses, or null if it does not. */
export function refusal(rule) {
  return refusalWithValues(rule)?.[0] ?? null;
}
