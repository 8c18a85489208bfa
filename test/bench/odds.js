// Neither side keeps a cache: every call builds its dice and works the whole distribution out again.
import { Die } from "dice-pool-calc";
import { opposed, totalsAt } from "../../src/odds/black-swan/roll.ts";
import { sumOfDice, sumsByFours } from "../../src/odds/black-white/sums.ts";
import * as odds from "../../src/odds/index.ts";
import { landingOdds } from "../../src/odds/manifest/ability.ts";
import { powerOdds } from "../../src/odds/manifest/power-roll.ts";
import { isRolled, payloadOf } from "../../src/rules/manifest/ability.ts";
import { diceFor, readingFor } from "../../src/rules/manifest/power-roll.ts";
import { RULESETS, rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { ROSTER } from "../lab/matchups.js";
import { at, battle, board, effect, manifestation, reaction, team } from "../rules/manifest/battles.js";
import { row, time } from "./timing.js";

const add = (one, other) => one + other;
// Two counts share one number, which is the peer's fastest kind of outcome.
const PAIR = 1000;
/** After this many low dice in a row, less than 1e-12 is left for three chains together. */
const DEPTH = 100;

function withFours() {
  const table = [];
  sumsByFours(25, (fours, others, scale) => {
    const chances = others.slice(0, 6 * (25 - fours) + 1);
    for (let sum = 0; sum < chances.length; sum++) chances[sum] *= scale;
    table[fours] = chances;
  });
  return table;
}

function peerExploding() {
  let chain = Die.d(8);
  for (let depth = 0; depth < DEPTH; depth++)
    chain = Die.pair((face, rest) => (face <= 6 ? face + rest : face), Die.d(8), chain);
  return Die.pool(add, 0, [chain, chain, chain]);
}

const highestAndCount = (pair, face) =>
  Math.max(pair % PAIR, face) + (Math.floor(pair / PAIR) + (face <= 5 ? 1 : 0)) * PAIR;

const CONTESTS = [
  {
    name: "30d6",
    ours: () => sumOfDice(30),
    peer: () => Die.pool(add, 0, Die.nd(30, 6)),
    list: (sums) => [...sums.entries()],
  },
  {
    name: "25d6 with its count of 4s",
    ours: withFours,
    peer: () => Die.pool((pair, face) => pair + (face === 4 ? PAIR : face), 0, Die.nd(25, 6)),
    list: (table) => table.flatMap((chances, fours) => [...chances].map((chance, sum) => [fours * PAIR + sum, chance])),
  },
  {
    name: "3d8 exploding on 6 or less",
    ours: () => totalsAt(6),
    peer: peerExploding,
    list: (totals) => [...totals.entries()],
  },
  {
    name: "5d12 as highest and count",
    ours: () => powerOdds({ number: 5, sides: 12 }, { power: "highest", sync: { max: 5 } }),
    peer: () => Die.pool(highestAndCount, 0, Die.nd(5, 12)),
    list: (outcomes) => outcomes.map(({ power, sync, chance }) => [sync * PAIR + power, chance]),
  },
];

/** The heaviest that each dialog asks for: the roll, its chart, and the next point. */
const DIALOGS = {
  "Challenge dialog, 25 dice with 4s as 6s": () =>
    [21, 21, 23, 25].map((dice) => odds.challenge({ dice, foursAsSixes: true })),
  "Black Swan dialog, opposed at 6 and 7": () => [opposed(6, 6), opposed(7, 6), totalsAt(6)],
  "Power Roll dialog, 12 invested dice": () =>
    [12, 13].map((dice) => odds.power({ ruleset: 3, bond: 3, tier: 1, dice })),
};

function assertAgreement({ name, ours, peer, list }) {
  const mine = new Map(list(ours()));
  const theirs = peer().outcomes;
  for (const outcome of [...mine.keys(), ...theirs.keys()]) {
    if (!(Math.abs((mine.get(outcome) ?? 0) - (theirs.get(outcome) ?? 0)) <= 1e-12))
      throw new Error(`The answers for ${name} differ at ${outcome}.`);
  }
}

/** The exact odds of an ability on a target that has a reaction and a guard, with the most dice of a ruleset. */
function landingOf(ability, ruleset) {
  const rules = rulesFor(ruleset);
  const roller = { tier: 5, bond: 5, stat: 3 };
  const guard = { ...reaction("swap", 1), trigger: "allyHit", reaction: effect("swap", { to: "ally" }) };
  const [user, ...foes] = [[ability], [reaction("damage", 1)], [guard]].map((abilities, place) =>
    manifestation(`m${place}`, place ? "blue" : "red", { ...roller, abilities, ...at(3 + place, 3) }),
  );
  const teams = ["red", "blue"].map((id) => team(id, rules.startingStats));
  const state = battle(rules, teams, [user, ...foes], { board: board() });
  const [dice, reading] = [diceFor(rules.scoring, roller, 12), readingFor(rules.scoring, roller)];
  return () => landingOdds(state, user, foes[0], payloadOf(ability, ruleset), powerOdds(dice, reading));
}

/** Each shipped ability is tried briefly, and the slowest is timed in full. */
function slowestLanding() {
  const all = RULESETS.flatMap((ruleset) => ROSTER.abilities.filter(isRolled).map((one) => landingOf(one, ruleset)));
  const brief = (work) => {
    const start = performance.now();
    for (let call = 0; call < 50; call++) work();
    return performance.now() - start;
  };
  all.forEach(brief);
  const times = all.map(brief);
  return time(all[times.indexOf(Math.max(...times))]);
}

export function oddsRows() {
  CONTESTS.forEach(assertAgreement);
  return [
    ...CONTESTS.map(({ name, ours, peer }) => row(`odds ${name}`, time(ours), "ms", time(peer))),
    ...Object.entries(DIALOGS).map(([name, work]) => row(`odds ${name}`, time(work), "ms")),
    row("odds of the slowest shipped ability on its target", slowestLanding(), "ms"),
  ];
}
