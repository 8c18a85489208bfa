import { expect, test } from "vitest";
import {
  darkness,
  FACTIONS,
  legalEnergy,
  recover,
  spend,
  startingEnergy,
} from "../../../src/rules/black-white/energy.ts";
import { imbalanceDice, unfurl } from "../../../src/rules/black-white/origami.ts";
import { devour } from "../../../src/rules/black-white/powers.ts";
import { meditate } from "../../../src/rules/black-white/rest.ts";
import { expectReversible, fc } from "../properties.js";
import { refusal, refusalWithValues } from "../refusals.js";
import { isPossibleEnergy, soulAgent } from "./characters.js";

const points = fc.nat(4);
const moves = fc.oneof(
  fc
    .record({ white: points, black: points })
    .map((cost) => (one) => ({ ...one, energy: spend(one.energy, one.faction, cost) })),
  points.map((gain) => (one) => ({ ...one, energy: recover(one.energy, one.faction, gain) })),
  fc
    .integer({ min: 1, max: 6 })
    .map((face) => (one) => unfurl(one, "blade", Array(imbalanceDice(one) ?? 0).fill(face)) ?? one),
  points.map((amount) => (one) => devour(one, soulAgent({ id: "victim" }), amount)[0]),
  fc.constant(meditate),
);

test("no sequence of spending, recovering and unfurling leaves an impossible meter, and undo inverts each step", () => {
  const faction = fc.constantFrom(...FACTIONS);
  fc.assert(
    fc.property(
      faction,
      fc.integer({ min: 4, max: 10 }),
      fc.array(moves, { minLength: 30, maxLength: 60 }),
      (own, slots, steps) => {
        let character = soulAgent({ faction: own, energy: { slots } });
        for (const step of steps) {
          if (refusal(() => step(character))) continue;
          const next = step(character);
          expect(isPossibleEnergy(next.energy, own)).toBe(true);
          expect(next.energy.scratched).toBeGreaterThanOrEqual(character.energy.scratched);
          expectReversible([character], [next]);
          character = next;
        }
      },
    ),
  );
});

test("legalEnergy turns any edit into a possible meter, and leaves a possible one alone", () => {
  const edit = fc.record({
    white: fc.nat(10),
    black: fc.nat(10),
    triangles: fc.nat(4),
    scratched: fc.nat(10),
    slots: fc.integer({ min: 1, max: 10 }),
  });
  fc.assert(
    fc.property(edit, fc.constantFrom(...FACTIONS), fc.constantFrom("white", "black"), (energy, faction, keep) => {
      const settled = legalEnergy(energy, faction, keep);
      expect(isPossibleEnergy(settled, faction)).toBe(true);
      expect(legalEnergy(settled, faction)).toEqual(settled);
    }),
  );
});

test("the Society starts white and darkens; the Reconquista start black and whiten", () => {
  expect(FACTIONS.map((faction) => darkness(startingEnergy(faction), faction))).toEqual([0, 1, 1]);
  expect(darkness(spend(startingEnergy("society"), "society", { white: 1 }), "society")).toBe(0.25);
  expect(darkness(spend(startingEnergy("reconquista"), "reconquista", { black: 1 }), "reconquista")).toBe(0.75);
});

test("empty slots leave the Society white and the Reconquista dark", () => {
  const empty = { ...startingEnergy("society"), white: 0 };
  expect([darkness(empty, "society"), darkness(empty, "reconquista")]).toEqual([0, 1]);
});

test("spending more than is held is refused with both numbers", () => {
  expect(refusalWithValues(() => spend(startingEnergy("society"), "society", { white: 5 }))).toEqual([
    "lacksEnergy.white",
    { wanted: 5, held: 4 },
  ]);
});
