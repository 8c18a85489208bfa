import { expect, onTestFinished, test } from "vitest";
import { SensibleBot } from "../../src/bots/manifest/sensible/bot.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { EFFECTS } from "../../src/rules/manifest/effects.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { MARLOWE, matchup, member, OKORO, play, ROSTER, team } from "../lab/matchups.js";
import { effect } from "../rules/manifest/battles.js";

/** The commands of one kind in a match-up's first battles. */
function commandsOf(played, kind, battles = 20) {
  const simulator = new Simulator(played);
  return Array.from({ length: battles }, (_, number) => simulator.record(1, number).steps)
    .flatMap((steps) => steps.map(({ command }) => command))
    .filter((command) => command.kind === kind);
}

test.for(RULESETS)(
  "in Ruleset %d the sensible bot beats the random one 9 times in 10, with each team",
  async (ruleset) => {
    for (const one of ROSTER.teams) {
      const { sides, draws } = await play(matchup(ruleset, one, one, { players: ["sensible", "random"] }), 100);
      // In Ruleset 3 an Agent's spare dice can heal the Harbour Whale faster than its own team can hurt it, which is a draw.
      const mayDraw = ruleset === 3 && one.members.some(({ name }) => name === "Harbour Whale");
      expect(sides[0].wins + (mayDraw ? draws : 0)).toBeGreaterThanOrEqual(90);
    }
  },
);

test("the sensible bot takes the caustic target of two that are otherwise alike", () => {
  const ours = team("Us", member("Rage", {}, { range: 30 }));
  const theirs = team("Them", member("Joy", { emotion: "delight" }), member("Dread", { emotion: "fear" }));
  expect(commandsOf(matchup(3, ours, theirs), "roll", 1).find(({ who }) => who === "Rage").targets).toEqual(["Dread"]);
});

test("the sensible bot spares its allies, as the random one does not", async () => {
  const bombers = team("Bombers", ...["A", "B", "C"].map((name) => member(name, {}, { range: 3, burst: 1 })));
  const fire = async (player) =>
    (await play(matchup(1, bombers, bombers, { players: [player, player] }), 100)).friendlyFire;
  expect(await fire("sensible")).toBeLessThan((await fire("random")) / 10);
});

test("the sensible bot walks up to a foe with a burst that has no range", async () => {
  const novas = team("Novas", member("Nova", {}, { range: 0, burst: 2 }));
  expect((await play(matchup(1, novas, novas), 10)).draws).toBe(0);
});

test("the sensible bot Boosts, Shifts, heals, uses items and brings on", () => {
  const played = matchup(1, MARLOWE, OKORO, { houseRules: { manifesting: true } });
  expect(commandsOf(played, "boost").some(({ power }) => power > 0)).toBe(true);
  expect(["shift", "heal", "useItem", "bringOn"].filter((kind) => commandsOf(played, kind).length === 0)).toEqual([]);
});

test("the sensible bot gives a Manifestation only dice that count for it", () => {
  const ours = team("Us", member("Picky", { bond: 5 }));
  const simulator = new Simulator(matchup(3, ours, ours));
  const faces = new Set();
  for (let number = 0; number < 20; number++) {
    simulator.play(1, number, ({ command, state }) => {
      if (command.kind === "invest")
        faces.add(state.teams.find(({ id }) => id === command.team).turn.pool[command.die].face);
    });
  }
  expect(faces).toEqual(new Set([5, 6]));
});

test.for([
  ["ally", "Mine"],
  ["foe", "Theirs"],
])("the sensible bot aims a new kind of effect whose row says %j at %s", ([meantFor, target]) => {
  EFFECTS.novelty = { meantFor, reads: ["amount"], apply: (state) => ({ state, events: [] }) };
  onTestFinished(() => delete EFFECTS.novelty);
  const ours = team("Us", member("Mine", {}, { kind: "support", range: 30, power: effect("novelty") }));
  const rolls = commandsOf(matchup(2, ours, team("Them", member("Theirs"))), "roll", 1);
  expect(rolls.find(({ who }) => who === "Mine").targets).toEqual([target]);
});

test.for(RULESETS)("in Ruleset %d the sensible bot plays the same when each state is a fresh copy", (ruleset) => {
  const copying = () => {
    const bot = new SensibleBot();
    return { choose: (state, who) => bot.choose(structuredClone(state), who), observe: bot.observe.bind(bot) };
  };
  const played = matchup(ruleset, MARLOWE, OKORO);
  expect(new Simulator(played, [copying, copying]).record(1, 0)).toEqual(new Simulator(played).record(1, 0));
});
