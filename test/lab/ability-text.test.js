import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/cli/words.ts";
import { AbilityText } from "../../src/lab/manifest/ability-text.ts";
import { isReadable } from "../../src/lab/manifest/balance/amounts.ts";
import { isRolled, payloadOf } from "../../src/rules/manifest/ability.ts";
import { RULESETS, rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { ability, effect, reaction } from "../rules/manifest/battles.js";
import { randomAbilities, randomHouseRules } from "../rules/manifest/random-rules.js";
import { seededRng } from "../rules/random-play.js";
import { ROSTER } from "./matchups.js";

const textIn = (ruleset, houseRules) => new AbilityText(rulesFor(ruleset, houseRules), WORDS);
const damage = (base, perPoint) => ability({ power: effect("damage", { base, perPoint }) });

describe.for(RULESETS)("in Ruleset %d", (ruleset) => {
  test("every shipped ability reads in whole numbers", () => {
    const reads = (one) => ["power", "sync"].every((score) => isReadable(payloadOf(one, ruleset)[score]));
    expect(ROSTER.abilities.filter((one) => isRolled(one) && !reads(one)).map(({ name }) => name)).toEqual([]);
  });

  test("no two shipped abilities are alike", () => {
    const text = textIn(ruleset);
    const sentences = ROSTER.abilities.map((one) => `${one.kind}: ${text.sentence(one)}`);
    expect(sentences.filter((sentence, index) => sentences.indexOf(sentence) < index)).toEqual([]);
  });

  test("any ability has a sentence and tables, with nothing left untranslated", () => {
    const rng = seededRng(ruleset);
    const text = textIn(ruleset, randomHouseRules(rng, ruleset));
    const words = rng
      .list(100, 100, () => randomAbilities(rng))
      .flat()
      .map((one) => `${text.sentence(one)} ${JSON.stringify(text.tables(one))}`);
    expect(words.filter((one) => /[a-z]\.[A-Za-z]|undefined|NaN|Infinity|\{\w+\}/.test(one))).toEqual([]);
  });
});

test.for([
  [damage(0, 0.5), "1 damage for every 2 POWER"],
  [damage(2, 0.34), "2 damage (+1 for every 3 POWER)"],
  [damage(-1, 2), "2 × POWER − 1 damage"],
  [damage(1, 0.45), "0.45 × POWER + 1 damage"],
  [reaction("swap", 1, { trigger: "allyHit", to: "ally" }), "takes the hit"],
])("a sentence reads as a tabletop game would print it: %#", ([one, words]) => {
  expect(textIn(1).sentence(one)).toContain(words);
});

test("a table goes from POWER to the amount, and scores that give the same share a column", () => {
  expect(textIn(3).tables(damage(1, 0.34))[0].columns).toEqual([
    { scores: "1–2", amount: 1 },
    { scores: "3–5", amount: 2 },
    { scores: "6", amount: 3 },
  ]);
});
