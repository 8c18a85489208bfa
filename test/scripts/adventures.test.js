// The Adventures' fights and final rolls, played from their sources.
import { describe, expect, test } from "vitest";
import { PARTY_SIZES } from "../../scripts/adventures/chances.ts";
import { CONTESTS } from "../../scripts/adventures/contests.ts";
import { AdventureSources } from "../../scripts/adventures/sources.ts";

/** Fewer than `npm run adventures` plays, so a fight's figure may differ from the page's by chance. */
const BATTLES = 60;
const FINALE_BATTLES = 200;

/** The rows of the table on the GM's page, by their labels. */
function printedIn({ text }) {
  const rows = [...text.matchAll(/<tr>\s*<td>([^<]+)<\/td>((?:\s*<td>\d+%<\/td>)+)/g)];
  return new Map(rows.map(([, label, cells]) => [label, cells.match(/\d+/g).map((figure) => figure / 100)]));
}

describe.for([
  ["black-white", "The Doctor"],
  ["black-swan", "A middling evening"],
  ["manifest", "High water"],
])("%s", ([game, finale]) => {
  const adventure = new AdventureSources(game);
  const contests = CONTESTS[game](adventure);
  const printed = printedIn(adventure);

  test("three players win the finale 60% to 85% of the time", () => {
    const { win } = contests.find(({ label }) => label === finale).chance(3, FINALE_BATTLES);
    for (const chance of [win, printed.get(finale)[1]]) {
      expect(chance).toBeGreaterThanOrEqual(0.6);
      expect(chance).toBeLessThanOrEqual(0.85);
    }
  });

  test("the GM's page gives each chance, and the first blow seldom settles a fight of three", () => {
    expect([...printed.keys()]).toEqual(contests.map(({ label }) => label));
    for (const contest of contests)
      for (const [column, players] of PARTY_SIZES.entries()) {
        const { win, settled } = contest.chance(players, BATTLES);
        const figure = printed.get(contest.label)[column];
        const byChance = game === "black-swan" ? 0 : 2.5 * Math.sqrt((figure * (1 - figure)) / BATTLES);
        expect.soft(Math.abs(win - figure), `${contest.label}, ${players}`).toBeLessThanOrEqual(0.005 + byChance);
        expect.soft(players === 3 ? settled : 0, contest.label).toBeLessThan(0.2);
      }
  });
});
