// The odds are checked the slow way: against listing every roll of small pools through the rules.
import { describe, expect, test } from "vitest";
import { againstTotal, totalsAt } from "../../src/odds/black-swan/roll.ts";
import { totalOdds } from "../../src/odds/black-white/challenge.ts";
import * as odds from "../../src/odds/index.ts";
import { afterModifiers, expectedDamage } from "../../src/odds/manifest/ability.ts";
import { percent } from "../../src/odds/percent.ts";
import { readRoll } from "../../src/rules/black-swan/roll.ts";
import { keepsBalance } from "../../src/rules/black-white/origami.ts";
import { readChallenge } from "../../src/rules/black-white/outcome.ts";
import { play } from "../../src/rules/manifest/engine.ts";
import { bonusOf } from "../../src/rules/manifest/modifiers.ts";
import { diceFor, readingFor, scoreDice } from "../../src/rules/manifest/power-roll.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { sum } from "../../src/rules/numbers.ts";
import { ability, battle, effect, manifestation, team } from "../rules/manifest/battles.js";
import { refusal } from "../rules/refusals.js";
import { everyRoll, near, upTo } from "./every-roll.js";

const average = (list, value) => sum(list.map((entry) => Number(value(entry)))) / list.length;

describe("Black/White", () => {
  test.each(
    upTo(6).flatMap((dice) => [
      [dice, 0, "offensive"],
      [dice, 3, "perceptive"],
    ]),
  )("the odds of %dd6+%d with an Origami of %s match every roll", (dice, bonus, quality) => {
    const rolls = everyRoll(dice, 6).map((faces) => readChallenge(faces, bonus, [quality]));
    const question = { dice, bonus, foursAsSixes: quality === "perceptive" };
    const exact = odds.challenge(question);
    expect(exact).toEqual({
      success: near(average(rolls, ({ success }) => success)),
      failure: near(average(rolls, ({ success }) => !success)),
      descriptors: exact.descriptors.map((_, count) =>
        near(average(rolls, (roll) => roll.success && roll.descriptors === count)),
      ),
      fourFours: near(average(rolls, ({ ultimate }) => ultimate !== null)),
      allOnes: near(average(rolls, ({ paperLost }) => paperLost)),
      mean: near(average(rolls, ({ total }) => total)),
    });
    expect(sum(exact.descriptors)).toBeCloseTo(exact.success, 12);
    expect(totalOdds(question, 17)).toBeCloseTo(
      average(rolls, ({ total }) => total >= 17),
      12,
    );
  });

  test.each(upTo(5))("the odds of Risk imbalance with %d White match every roll", (white) => {
    expect(odds.imbalance(white)).toBeCloseTo(average(everyRoll(white, 6), keepsBalance), 12);
  });
});

describe("Black Swan", () => {
  /** The chance of each total up to `most`, from every roll that comes to it. */
  function listTotals(most, value) {
    const chances = upTo(most).fill(0);
    function rollOn(faces, room, owed) {
      if (owed === 0) chances[readRoll(faces, value, value).total] += 8 ** -faces.length;
      for (let face = 1; owed > 0 && face <= 8; face++) {
        const left = face <= value ? owed : owed - 1;
        // Each die still owed must end on a face above the reroll value.
        if (face + left * (value + 1) <= room) rollOn([...faces, face], room - face, left);
      }
    }
    rollOn([], most, 3);
    return chances;
  }

  test.each(upTo(4))("the odds at reroll value %d match every roll up to a total of 22", (value) => {
    const chances = listTotals(22, value);
    for (const target of upTo(23)) {
      const short = sum(chances.slice(0, target));
      expect(odds.blackSwan(value, target + 2, 2).atLeast).toBeCloseTo(1 - short, 12);
    }
  });

  test.each(upTo(7))("at reroll value %d less than 1e-12 of the tail is left out", (value) => {
    expect(sum([...totalsAt(value, 2000).subarray(totalsAt(value).length)])).toBeLessThan(1e-12);
    expect(sum([...totalsAt(value)])).toBeCloseTo(1, 12);
  });

  test.each([-30, -2, 0, 5])("opposed odds with a lead of %d match the odds against each total", (lead) => {
    const theirs = everyRoll(3, 8).map((faces) => againstTotal(2, sum(faces), lead));
    const [win, tie, loss] = ["win", "tie", "loss"].map((key) => near(average(theirs, (contest) => contest[key])));
    expect(odds.opposed(2, 0, lead)).toEqual({ win, tie, loss });
    expect(odds.opposed(0, 2, -lead)).toEqual({ win: loss, tie, loss: win });
  });
});

describe("Manifest", () => {
  const cases = [[1], [2], [3], [1, "statSized"], [1, "investedBond"], [2, "tierPool"]];
  test.each(cases)("the odds of POWER and SYNC in Ruleset %d, variant %s, match every roll", (ruleset, variant) => {
    const rules = rulesFor(ruleset, { dice: variant });
    for (const roller of [
      [1, 4, 0],
      [2, 2, 6],
      [3, 3, 4],
      [4, 1, 2],
      [5, 1, 1],
    ].map(([bond, tier, stat]) => ({ bond, tier, stat }))) {
      const { number, sides } = diceFor(rules.scoring, roller);
      const scores = everyRoll(rules.pool ? 4 : number, sides).map((faces) =>
        scoreDice(readingFor(rules.scoring, roller), faces),
      );
      const table = odds.power({ ruleset, variant, dice: 4, ...roller });
      expect(table).toHaveLength(new Set(scores.map(({ power, sync }) => `${power},${sync}`)).size);
      for (const { power, sync, chance } of table) {
        expect(chance).toBeCloseTo(
          average(scores, (score) => score.power === power && score.sync === sync),
          12,
        );
      }
    }
  });

  test.each(upTo(5, 1))("200 invested dice at Bond %d have the means of 200 single dice", (bond) => {
    const table = odds.power({ ruleset: 3, bond, tier: 1, dice: 200 });
    const mean = (value) => sum(table.map((score) => score.chance * value(score)));
    expect([mean(() => 1), mean(({ power }) => power / 200), mean(({ sync }) => sync / 200)]).toEqual(
      [1, (7 - bond) / 6, bond / 6].map(near),
    );
  });

  test("expected damage is what the rules deal on average", () => {
    const rules = rulesFor(1);
    const effects = { power: effect("damage", { base: 1, perPoint: 0.5 }), sync: effect("damage") };
    const user = manifestation("user", "ours", { conditions: { giddy: 1 }, abilities: [ability(effects)] });
    const field = battle(
      rules,
      [team("ours", rules.startingStats)],
      [user, manifestation("target", "ours", { tier: 5, bond: 5 })],
    );
    const payload = { attack: true, ...effects };
    const dealt = average(everyRoll(3, 8), (faces) => {
      const roll = { kind: "roll", who: "user", ability: 0, targets: ["target"], centre: null, dice: 1, faces };
      return 25 - play(play(field, roll).state, { kind: "resolve", target: "target" }).state.manifestations[1].lp.value;
    });
    expect(
      expectedDamage(afterModifiers(odds.power({ ruleset: 1, bond: 3, tier: 3 }), bonusOf(rules, user, 0)), payload),
    ).toBeCloseTo(dealt, 12);
  });
});

test("percent shows 0% only for the impossible, and 100% only for the certain", () => {
  const chances = [
    odds.blackSwan(1, 10_000).atLeast,
    odds.challenge({ dice: 200 }).allOnes,
    odds.challenge({ dice: 10 }).success,
    totalOdds({ dice: 200 }, 201),
  ];
  expect(chances.map((chance) => percent(chance, "en"))).toEqual(["<0.1%", "<0.1%", ">99.9%", ">99.9%"]);
  expect(
    [odds.blackSwan(0, 25).atLeast, odds.challenge({ dice: 11 }).success, 0.5, 0.996].map((chance) =>
      percent(chance, "en"),
    ),
  ).toEqual(["0%", "100%", "50%", "99.6%"]);
});

test("a pool, reroll value, target or level out of range is refused", () => {
  const moves = [
    () => odds.challenge({ dice: 1e9 }),
    () => odds.challenge({ dice: 2.5 }),
    () => odds.blackSwan(8, 10),
    () => odds.blackSwan(1, 1e9),
    () => odds.power({ ruleset: 1, bond: 6, tier: 1 }),
  ];
  expect(moves.map(refusal)).toEqual(["poolTooLarge", "notWhole", "badRerollValue", "targetTooLarge", "badLevel"]);
});
