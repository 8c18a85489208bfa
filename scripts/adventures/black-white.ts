// Plays the fights of The Last Train from Willow Halt, as their buttons set them up.
import type { Entry } from "../../src/content/entry.ts";
import type { Matchup, Member } from "../../src/lab/black-white/matchup.ts";
import { memberFrom } from "../../src/lab/black-white/roster.ts";
import { Simulator } from "../../src/lab/black-white/simulator.ts";
import { FightStatistics, TALLIES } from "../../src/lab/black-white/statistics.ts";
import { castFor, PLAYERS } from "../../src/lab/staged-fight.ts";
import { storedFormOf } from "../../src/lab/stored.ts";
import { emptyTotals } from "../../src/lab/totals.ts";
import { sum } from "../../src/rules/numbers.ts";
import { type Chance, type Contest, overParties, SEED } from "./chances.ts";
import { AdventureSources, type FightButton, partiesOf, takeToken } from "./sources.ts";

/** By name, as a button orders them. */
const READY_MADE = ["Dario", "Fuyumi", "Ishi", "Kuro", "Noor", "Ruk"];
const RULES: Matchup["rules"] = { wounds: "asWritten", bonuses: "total", origamiUses: "unfurling" };

/** After a middling evening each agent has turned two White to Black, and one of them is Hurting. */
function worn(agent: Entry, isHurting: boolean): Entry {
  const energy = { white: 2, black: 2, triangles: 0, scratched: 0, slots: 4 };
  return { ...agent, fields: { ...agent.fields, energy, wounds: Number(isHurting) } };
}

function memberOf(entry: Entry, id = entry.name): Member {
  return memberFrom({ ...storedFormOf(entry), name: id });
}

function player(
  adventure: AdventureSources,
  fight: FightButton,
  party: string[],
  hurting: number,
): (number: number) => Chance {
  const tokens = adventure.tokensOn(adventure.named(fight.scene));
  const agents = party.map((name, place) => memberOf(worn(adventure.named(name), place === hurting)));
  const cast = castFor(fight, party.length).flatMap((name, place) =>
    name === PLAYERS ? agents : memberOf(takeToken(tokens, name).actor, `${name} ${place}`),
  );
  if (fight.level === null || fight.level === "none") throw new Error(`${fight.label} names no level.`);
  const sides: Matchup["sides"] = [
    { name: PLAYERS, player: "normal", members: agents },
    { name: fight.label, player: fight.level, members: cast.filter((one) => !agents.includes(one)) },
  ];
  const order = cast.map(({ name }) => name);
  const simulator = new Simulator({ game: "black-white", rules: RULES, sides }, order);
  return (number) => {
    const [statistics, totals] = [new FightStatistics(), emptyTotals(TALLIES)];
    const played = simulator.play(SEED, number, statistics.countCommand);
    statistics.countEnd(played, simulator.combatants, totals);
    return { win: Number(played.winner === 0), settled: sum(totals.tallies.settling) };
  };
}

export function blackWhiteContests(adventure: AdventureSources): Contest[] {
  return adventure.fights.map((fight) => ({
    label: fight.label,
    chance: (players, battles) =>
      // Who is Hurting changes from one party to the next.
      overParties([...partiesOf(READY_MADE, players).entries()], battles, ([place, party]) =>
        player(adventure, fight, party, place % players),
      ),
  }));
}
