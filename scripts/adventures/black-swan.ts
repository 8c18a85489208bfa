// The exact odds of the last roll of The Night of Bitter Water, at the numbers that its page gives.
import { groupChance } from "../../src/odds/black-swan/group.ts";
import { atLeast } from "../../src/odds/black-swan/roll.ts";
import { type Contest, meanOf } from "./chances.ts";
import { type AdventureSources, partiesOf } from "./sources.ts";

const READY_MADE = ["Yaretzi", "Tochtli", "Citlali", "Mazatl"];
const REED_CUTTERS = 3;
const KEEPER = 1;
/** The page has this many rows of numbers, by the Water, each for an odd party and then an even one. */
const ROWS = 3;

const EVENINGS = [
  { label: "A middling evening", row: 1, luck: 1 },
  { label: "With the Water at 0 or 1", row: 0, luck: 1 },
  { label: "With the Water at 4 or more", row: 2, luck: 1 },
  { label: "With 2 luck each", row: 1, luck: 2 },
  { label: "With no luck left", row: 1, luck: 0 },
];

export function blackSwanContests(adventure: AdventureSources): Contest[] {
  const numbers = [...adventure.text.matchAll(/\[\[\/swan (\d+) group]]\{Heave}/g)].map(([, given]) => Number(given));
  if (numbers.length !== 2 * ROWS) throw new Error("The gate needs two numbers in each row.");
  const best = READY_MADE.map((name) =>
    Math.max(...adventure.named(name).items.map(({ fields }) => Number(fields.rank ?? 0))),
  );
  return EVENINGS.map(({ label, row, luck }) => ({
    label,
    chance: (players) => {
      const target = numbers[2 * row + (players % 2 === 0 ? 1 : 0)] ?? 0;
      const fails = (ranks: readonly number[], more: number): number =>
        1 - groupChance(ranks.map((rank) => atLeast(rank + more, target, REED_CUTTERS)));
      return meanOf(
        partiesOf(best, players).map((ranks) => ({
          win: 1 - fails(ranks, luck + KEEPER) * fails(ranks, 0),
          settled: 0,
        })),
      );
    },
  }));
}
