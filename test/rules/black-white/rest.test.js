import { expect, test } from "vitest";
import { soulAgent, spirit } from "./characters.js";
import { encounter, overrule, refusalOf } from "./encounters.js";

const after = (character, ...kinds) =>
  overrule(encounter(character), ...kinds.map((kind) => ({ kind, who: character.id }))).characters[0];

test("meditation recovers all and resets uses, helping recovers one, and a scene's end folds the Origami", () => {
  const worn = soulAgent({ whispering: true, energy: { white: 0, black: 3 }, origami: { unfurled: "blade", uses: 3 } });
  expect(after(worn, "meditate")).toMatchObject({
    energy: { white: 4, black: 0 },
    origami: { unfurled: "blade", uses: 0 },
  });
  expect(after(worn, "helpSpirit")).toMatchObject({ energy: { white: 1, black: 3 }, origami: { uses: 3 } });
  expect(after(worn, "endScene")).toMatchObject({ whispering: false, origami: { unfurled: null, uses: 3 } });
});

test.for(["meditate", "helpSpirit", "endScene"])("%s is refused where it would change nothing", (kind) => {
  expect(refusalOf(encounter(soulAgent()), { kind, who: "agent" })).toBe(`nothingTo.${kind}`);
});

test("meditating and healing give a Spirit none of a Soul Agent's fields", () => {
  const faded = spirit({ corporeality: 0, wounds: 2, energy: { white: 1, black: 3 } });
  expect(after(faded, "meditate", "heal")).toStrictEqual(spirit({ corporeality: 0 }));
});

test("a party's rest does nothing for a Geistesser or for the dead", () => {
  const whiteAfter = (fields) =>
    after(soulAgent({ energy: { white: 0, black: 2 }, ...fields }), "restWithParty").energy.white;
  expect([{}, { faction: "geistesser" }, { dead: true }].map(whiteAfter)).toEqual([4, 0, 0]);
});
