// Plays one run, and prints its battles a second and the most memory that the process held.
import { withWorkers } from "../../src/cli/playtest/workers.ts";
import { playMatchup } from "../../src/lab/manifest/results.ts";
import { MARLOWE, matchup, stressCase, VESPER } from "../lab/matchups.js";

const [player, size, ...numbers] = process.argv.slice(2);
const [ruleset, battles, workers] = numbers.map(Number);
const options = { players: [player, player] };
const played = size === "stress" ? stressCase(ruleset, options) : matchup(ruleset, MARLOWE, VESPER, options);
const warmUp = battles / 5;
const speed = await withWorkers("playBatch", workers, battles, async (run) => {
  await playMatchup(played, { battles: warmUp, seed: 1, ...run });
  const start = performance.now();
  await playMatchup(played, { battles: battles - warmUp, seed: 2, ...run });
  return (1000 * (battles - warmUp)) / (performance.now() - start);
});
console.log(JSON.stringify({ speed, mb: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
