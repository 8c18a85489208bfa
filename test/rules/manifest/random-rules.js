// Random house rules, conditions and abilities, as a designer might make them.
import { readHouseRules } from "../../../src/content/manifest/house-rules.ts";
import { EFFECT_KINDS, EFFECT_STATS, PASSIVE_KINDS, RECEIVERS, TRIGGERS } from "../../../src/rules/manifest/ability.ts";
import { CONDITION_PARTS, CONDITIONS } from "../../../src/rules/manifest/conditions.ts";
import { HOUSE_NUMBERS, SWITCHES } from "../../../src/rules/manifest/house-rules.ts";
import { ability, effect, passive } from "./battles.js";

export const EFFECTS = ["damage", "damage", "condition", ...EFFECT_KINDS];
/** The ids of the conditions that `randomHouseRules` has. */
export const CONDITION_IDS = [...CONDITIONS, "bleeding", "charmed"];
/** How far above its least a number usually goes. Now and then it is at its most. */
const USUAL_SPAN = { poolPercent: 140, statPoints: 20, statMax: 8, moves: 8 };

function randomCondition(rng, name) {
  const parts = Object.entries(CONDITION_PARTS)
    .filter(() => rng.oneIn(3))
    .map(([part, { min }]) => [part, rng.between(Math.max(min, -3), 3)]);
  return { name, noMoving: rng.oneIn(4), ...Object.fromEntries(parts) };
}

/** House rules that the reader accepts. It drops those that clash, and so about a quarter of the numbers stay. */
export function randomHouseRules(rng, ruleset, dice = null) {
  const numbers = Object.entries(HOUSE_NUMBERS)
    .filter(() => rng.oneIn(3))
    .map(([key, { min, max }]) => [key, rng.oneIn(10) ? max : rng.between(min, min + (USUAL_SPAN[key] ?? 3))]);
  const redefined = CONDITIONS.filter(() => rng.oneIn(6));
  return readHouseRules({
    ruleset,
    dice,
    linked: rng.pick([null, true, false]),
    ...Object.fromEntries([...numbers, ...SWITCHES.map((key) => [key, rng.oneIn(2)])]),
    focusBonus: rng.oneIn(2) ? rng.list(1, 3, () => rng.between(0, 3)) : null,
    conditions: [...redefined, "bleeding", "charmed"].map((name) => randomCondition(rng, name)),
  }).choice.houseRules;
}

/** Serves as a scaled effect and as a flat one. */
export function randomEffect(rng) {
  return effect(rng.pick(EFFECTS), {
    to: rng.pick(["target", "target", ...RECEIVERS]),
    condition: rng.pick(CONDITION_IDS),
    stat: rng.pick(EFFECT_STATS),
    base: rng.between(-1, 2),
    perPoint: rng.pick([1, 1, 1, 0, 0.34, 0.5, 0.45, 2]),
    amount: rng.between(0, 3),
  });
}

function randomAbility(rng, kind) {
  if (kind === "passive") return passive(rng.pick(PASSIVE_KINDS), rng.between(1, 2));
  if (kind === "reaction") {
    const guard = effect(rng.pick(["swap", "shield"]), { to: "ally" });
    return rng.oneIn(4)
      ? ability({ kind, trigger: "allyHit", reaction: guard })
      : ability({ kind, trigger: rng.pick(TRIGGERS), reaction: randomEffect(rng) });
  }
  const shape = { burst: rng.pick([0, 0, 0, 1, 2]), line: rng.oneIn(4), targets: rng.pick([1, 1, 2, 3]) };
  return ability({ kind, range: rng.between(0, 3), ...shape, power: randomEffect(rng), sync: randomEffect(rng) });
}

/** An attack, and one other ability. */
export function randomAbilities(rng) {
  const second = rng.pick(["attack", "support", "passive", "reaction", "reaction"]);
  return [randomAbility(rng, "attack"), randomAbility(rng, second)];
}
