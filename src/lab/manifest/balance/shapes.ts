// What is changed of an ability when no amounts make it fair. Unlike an amount, each is the same in every ruleset.
import { same } from "../../../rules/changes.ts";
import { type Ability, isRolled } from "../../../rules/manifest/ability.ts";
import { effectReads } from "../../../rules/manifest/effects.ts";

/** The flat amounts that a passive or a reaction is tried with. */
const FLAT_AMOUNTS = [1, 2, 3, 4, 5, 6, 8];
const LONG_RANGE = 8;

function otherAmounts(own: number, isTooStrong: boolean): number[] {
  return isTooStrong ? FLAT_AMOUNTS.filter((one) => one < own).toReversed() : FLAT_AMOUNTS.filter((one) => one > own);
}

function otherReaches({ range, burst, line, targets }: Ability, isTooStrong: boolean): Partial<Ability>[] {
  if (!isTooStrong) {
    const far = Math.max(range, LONG_RANGE);
    return [
      { range: Math.max(range, Math.min(range + 2, far)) },
      { range: far },
      { range: far, ...(line || burst > 0 ? {} : { targets: targets + 1 }) },
    ];
  }
  const narrower = { burst: Math.min(burst, Math.max(1, burst - 1)), targets: Math.ceil(targets / 2) };
  return [narrower, { ...narrower, range: Math.ceil(range / 2) }, { range: 1, burst: 0, line: false, targets: 1 }];
}

/** The fields to replace, for each weaker or each stronger form of an ability, nearest first. */
export function otherShapes(ability: Ability, isTooStrong: boolean): Partial<Ability>[] {
  const { passive, reaction } = ability;
  if (ability.kind === "passive")
    return otherAmounts(passive.amount, isTooStrong).map((amount) => ({ passive: { ...passive, amount } }));
  if (!isRolled(ability)) {
    const amounts = effectReads(reaction.kind, "amount") ? otherAmounts(reaction.amount, isTooStrong) : [];
    return amounts.map((amount) => ({ reaction: { ...reaction, amount } }));
  }
  const forms = [ability, ...otherReaches(ability, isTooStrong).map((reach) => ({ ...ability, ...reach }))];
  return forms
    .filter((form, index) => forms.findIndex((other) => same(other, form)) === index)
    .slice(1)
    .map(({ range, burst, line, targets }) => ({ range, burst, line, targets }));
}
