// Prints the table of chances for the GM's page of each Adventure, and how often the first blow settles a fight.
import { GAMES } from "../src/content/games.ts";
import { PARTY_SIZES } from "./adventures/chances.ts";
import { CONTESTS } from "./adventures/contests.ts";
import { AdventureSources } from "./adventures/sources.ts";

const BATTLES = 1200;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

for (const game of GAMES) {
  console.log(`\n${game}, with ${PARTY_SIZES.join(", ")} players`);
  for (const contest of CONTESTS[game](new AdventureSources(game))) {
    const chances = PARTY_SIZES.map((players) => contest.chance(players, BATTLES));
    const [wins, settled] = [chances.map(({ win }) => percent(win)), chances.map((one) => percent(one.settled))];
    console.log(`| ${contest.label} | ${wins.join(" | ")} |   first blow: ${settled.join(", ")}`);
  }
}
