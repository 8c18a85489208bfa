// How well the tactical bot plays. The battles are seeded, so these figures are the same on any machine.
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { amongWalls, HEALERS, matchup, play, ROSTER, stressCase } from "../lab/matchups.js";
import { row } from "./timing.js";

const shippedTeams = (ruleset) => ROSTER.teams.map((one) => matchup(ruleset, one, one));

function equalStressCase(ruleset) {
  const { teams } = stressCase(ruleset).sides[0];
  return matchup(ruleset, teams, teams);
}

/** Match-ups whose two sides are alike, and how many battles each is played for. */
const FIELDS = {
  "open ground": { battles: 100, matchups: shippedTeams },
  walls: { battles: 50, matchups: (ruleset) => shippedTeams(ruleset).map(amongWalls) },
  healers: { battles: 50, matchups: (ruleset) => [matchup(ruleset, HEALERS, HEALERS)] },
  "stress case": { battles: 40, matchups: (ruleset) => [equalStressCase(ruleset)] },
};

/** The percentages of battles that the tactical bot wins against `opponent`, and that are draws. */
async function against(opponent, { battles, matchups }, ruleset) {
  const players = ["tactical", opponent];
  const shares = { wins: 0, draws: 0 };
  const all = matchups(ruleset);
  for (const played of all) {
    const sides = played.sides.map((side, index) => ({ ...side, player: players[index] }));
    const results = await play({ ...played, sides }, battles);
    shares.wins += (100 * results.sides[0].wins) / (battles * all.length);
    shares.draws += (100 * results.draws) / (battles * all.length);
  }
  return shares;
}

export async function botRows() {
  const rows = [];
  for (const [name, field] of Object.entries(FIELDS)) {
    for (const ruleset of RULESETS) {
      const where = `${name}, Ruleset ${ruleset}`;
      rows.push(
        row(`tactical beats sensible: ${where}`, (await against("sensible", field, ruleset)).wins, "%"),
        row(`tactical draws with itself: ${where}`, (await against("tactical", field, ruleset)).draws, "%"),
      );
    }
  }
  return rows;
}
