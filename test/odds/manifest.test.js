// Manifest's odds under random house rules, conditions and abilities, against playing every roll.
import { expect, test } from "vitest";
import { afterModifiers, expectedAmount, landingOdds } from "../../src/odds/manifest/ability.ts";
import { captureOdds } from "../../src/odds/manifest/capture.ts";
import { powerOdds } from "../../src/odds/manifest/power-roll.ts";
import { effectAt, payloadOf } from "../../src/rules/manifest/ability.ts";
import { manifestationIn, maxLp, rollerOf } from "../../src/rules/manifest/battle.ts";
import { EMOTIONS } from "../../src/rules/manifest/emotions.ts";
import { diceToThrow, play } from "../../src/rules/manifest/engine.ts";
import { bonusOf, focusOf } from "../../src/rules/manifest/modifiers.ts";
import { readingFor, scoreOf } from "../../src/rules/manifest/power-roll.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { sum } from "../../src/rules/numbers.ts";
import { ability, at, board, manifestation, reaction } from "../rules/manifest/battles.js";
import { CONDITION_IDS, randomAbilities, randomHouseRules } from "../rules/manifest/random-rules.js";
import { atRest, capture, inOurTurn, lpOf, overrule, resolve, roll } from "../rules/manifest/scenes.js";
import { seededRng } from "../rules/random-play.js";
import { everyRoll, near } from "./every-roll.js";

const BATTLES = 60;

/** "a" is about to attack "foe", with few enough dice to list. Everyone has random abilities, LP and conditions. */
function randomAttack(rng, ruleset, dice) {
  const rules = rulesFor(ruleset, { ...randomHouseRules(rng, ruleset, dice), manifesting: false });
  const member = (x, y) => {
    const levels = { tier: rng.between(1, 2), bond: rng.between(1, 3) };
    return {
      ...at(x, y),
      ...levels,
      emotion: rng.pick(EMOTIONS),
      lp: rng.between(1, maxLp(rules, levels)),
      shield: rng.pick([0, 0, 2]),
      conditions: Object.fromEntries(CONDITION_IDS.map((id) => [id, rng.pick([0, 0, 1, 4])])),
      abilities: randomAbilities(rng),
    };
  };
  const others = [manifestation("guard", "theirs", member(5, 3))];
  return atRest({ rules, board: board(), a: member(2, 3), b: member(2, 4), foe: member(4, 3), others });
}

/** The chance of each way in which everyone can be left, with what is told of it. */
function byResult(landings) {
  const chances = {};
  for (const { state, events, chance } of landings) {
    const key = JSON.stringify([state.manifestations, state.teams.map(({ stats }) => stats), events]);
    chances[key] = (chances[key] ?? 0) + chance;
  }
  return chances;
}

test.for([
  [1, null],
  [2, null],
  [3, null],
  [1, "statSized"],
])("in Ruleset %d with the variant %s, the odds of any ability match every roll", ([ruleset, variant]) => {
  const rng = seededRng(ruleset);
  for (let count = 0; count < BATTLES; count++) {
    const state = randomAttack(rng, ruleset, variant);
    const [{ rules }, user, foe] = [state, manifestationIn(state, "a"), manifestationIn(state, "foe")];
    const command = roll("a", ["foe"], { dice: rng.between(0, 2) });
    const [dice] = diceToThrow(state, command);
    const rolled = everyRoll(dice.number, dice.sides).map((faces) => overrule(state, { ...command, faces }));
    const payload = payloadOf(user.abilities[0], ruleset);
    const unmodified = powerOdds(dice, readingFor(rules.scoring, rollerOf(state, user)));
    const outcomes = afterModifiers(unmodified, bonusOf(rules, user, focusOf(state, user)));

    for (const score of ["power", "sync"]) {
      const amounts = rolled.map(({ use }) => effectAt(payload[score], scoreOf(use.parts)[score]).amount);
      expect(expectedAmount(outcomes, payload, score)).toEqual(near(sum(amounts) / rolled.length));
    }
    const { targets } = rolled[0].use;
    // A burst with no range may not reach.
    if (!targets.includes("foe")) continue;
    const listed = byResult(rolled.map((one) => ({ ...play(one, resolve("foe")), chance: 1 / rolled.length })));
    expect(byResult(landingOdds(state, user, foe, payload, outcomes, targets))).toEqual(
      Object.fromEntries(Object.entries(listed).map(([key, chance]) => [key, near(chance)])),
    );
  }
});

test("the odds count a bodyguard that the turn's last use was aimed at", () => {
  const abilities = [reaction("swap", 1, { trigger: "allyHit", to: "ally" })];
  const start = inOurTurn({ others: [manifestation("guard", "theirs", { abilities })] });
  const state = overrule(start, roll("a", ["guard"]), resolve("guard"));
  const [user, foe] = ["a", "foe"].map((id) => manifestationIn(state, id));
  const [landing] = landingOdds(state, user, foe, payloadOf(ability(), 1), [{ power: 2, sync: 0, chance: 1 }]);
  expect([lpOf(landing.state, "foe"), lpOf(landing.state, "guard")]).toEqual([9, 3]);
});

test.for([0, 1, 2, 3])("the odds of a capture with a stat of %d match every roll, at each Tier", (anger) => {
  for (const tier of [1, 2, 3, 4, 5]) {
    const stats = { ...rulesFor(1).startingStats, anger };
    const state = atRest({ ours: { stats }, theirs: { wild: true }, foe: { tier, lp: 1 } });
    const rolls = everyRoll(Math.max(1, anger), 6);
    const caught = rolls.filter((faces) => lpOf(overrule(state, capture("foe", faces), resolve("foe")), "foe") === 0);
    expect(captureOdds(anger, tier)).toEqual(near(caught.length / rolls.length));
  }
});

test("a capture is never certain", () => {
  expect(captureOdds(999, 1)).toBeLessThan(1);
});
