// Times the tactical bot's turns in the stress case, in milliseconds. The first battle runs on code that is still cold.
import { botAt } from "../../src/bots/manifest/levels.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { sum } from "../../src/rules/numbers.ts";
import { amongWalls, stressCase } from "../lab/matchups.js";

const [field, ...numbers] = process.argv.slice(2);
const [ruleset, battles] = numbers.map(Number);
const turns = [];

/** The clock counts other programs' time too, and the CPU time counts V8's other threads, so this takes the lesser. */
function startTimer() {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(performance.now() - clock, (user + system) / 1000);
  };
}

/** Adds up the time of each turn's choices. Every turn has a new bot, which has worked nothing out yet. */
function timedBot() {
  let bot = null;
  let spent = 0;
  return {
    choose(battle, team) {
      const stop = startTimer();
      const command = (bot ??= botAt("hard")).choose(battle, team);
      spent += stop();
      if (command.kind === "endTurn") {
        turns.push(spent);
        [bot, spent] = [null, 0];
      }
      return command;
    },
  };
}

const played = field === "walls" ? amongWalls(stressCase(ruleset)) : stressCase(ruleset);
const simulator = new Simulator(played, [timedBot, timedBot]);
simulator.play(1, 0, () => {});
const warmUp = turns.splice(0);
for (let number = 1; number <= battles; number++) simulator.play(1, number, () => {});
console.log(
  JSON.stringify({ mean: sum(turns) / turns.length, slowest: Math.max(...turns), cold: Math.max(...warmUp) }),
);
