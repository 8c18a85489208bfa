// Plays the fights of Lost Property on its map, as their buttons set them up.
import { FRIENDLY } from "../../src/content/appearance.ts";
import type { Entry } from "../../src/content/entry.ts";
import { groupsIn } from "../../src/content/fields.ts";
import { makeSide, type Matchup, type MemberSetup, type TeamSetup, wildTeams } from "../../src/lab/manifest/matchup.ts";
import { memberFrom, teamOfEntry } from "../../src/lab/manifest/roster.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { castFor, PLAYERS } from "../../src/lab/staged-fight.ts";
import { storedFormOf } from "../../src/lab/stored.ts";
import { SIDE_IDS } from "../../src/lab/totals.ts";
import { maxLp, teamIn } from "../../src/rules/manifest/battle.ts";
import type { Board, Space } from "../../src/rules/manifest/board.ts";
import { noConditions } from "../../src/rules/manifest/conditions.ts";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { type Battle, BETWEEN_TURNS, NO_FIGHT } from "../../src/rules/manifest/state.ts";
import { sum } from "../../src/rules/numbers.ts";
import { type Chance, type Contest, overParties, SEED } from "./chances.ts";
import { AdventureSources, type FightButton, partiesOf, type Placed, takeToken } from "./sources.ts";

/** The last of them joins only a party of four. */
const READY_MADE = ["Agent Marlowe", "Agent Okoro", "Agent Quill", "Agent Tamm"];
/** The fights that the Whale is in end when this counter is full. */
const CLOCK = { counter: "The Tide", foe: "Harbour Whale" };
const RULESET = 1;
const WILD = "The wild ones";
const SQUARE = 100;
/** For the last fight the players' teams stand so many squares further in, along the partition. */
const ADVANCE = 4;

function spaceOf({ token }: Placed, advance = 0): Space {
  return { x: Number(token.x) / SQUARE + (token.disposition === FRIENDLY ? advance : 0), y: Number(token.y) / SQUARE };
}

function boardOf({ fields }: Entry, obstacles: readonly Space[]): Board {
  const walls = groupsIn(fields.walls).map(({ c }) => {
    const [x = 0, y = 0, toX = 0, toY = 0] = [c].flat().map((pixels) => Number(pixels) / SQUARE);
    return { from: { x, y }, to: { x: toX, y: toY } };
  });
  const bounds = { left: 0, top: 0, right: Number(fields.width) / SQUARE, bottom: Number(fields.height) / SQUARE };
  return { grid: "square", bounds, walls, obstacles };
}

function matchupOf(adventure: AdventureSources, fight: FightButton, party: string[]): Matchup {
  const [scene, rules] = [adventure.named(fight.scene), rulesFor(RULESET)];
  const tokens = adventure.tokensOn(scene);
  const cast = castFor(fight, party.length);
  const hasClock = cast.includes(CLOCK.foe);
  const advance = hasClock ? ADVANCE : 0;
  const memberNamed = (name: string): MemberSetup => {
    const placed = takeToken(tokens, name);
    const member = memberFrom(storedFormOf(placed.actor));
    const fresh = { shield: 0, conditions: noConditions(rules.conditions), benched: false, captured: false };
    const lp = { value: maxLp(rules, member) };
    return { ...member, standing: { ...fresh, lp, reacted: false, space: spaceOf(placed, advance), extraSpaces: [] } };
  };
  const teamNamed = (name: string): TeamSetup => {
    const placed = takeToken(tokens, name);
    const team = teamOfEntry(placed.actor, adventure.entries);
    const standing = { stats: rules.startingStats, turn: BETWEEN_TURNS, fight: NO_FIGHT, extraSpaces: [] };
    const members = team.members.map((member) => memberNamed(member.name));
    return { ...team, members, standing: { ...standing, space: spaceOf(placed, advance) } };
  };
  const isAgent = (name: string): boolean => adventure.named(name).type === "agent";
  const foes = cast.filter((name) => name !== PLAYERS);
  const wild = wildTeams(WILD, foes.filter((name) => !isAgent(name)).map(memberNamed));
  // A middling evening has used up the Agents' items by the last fight.
  const agents = party.map(teamNamed).map((team) => (hasClock ? { ...team, items: [] } : team));
  if (fight.level !== "normal") throw new Error(`${fight.label} is not at the level of the sensible bot.`);
  const sides: Matchup["sides"] = [makeSide(agents), makeSide([...foes.filter(isAgent).map(teamNamed), ...wild])];
  const order = [...new Set(cast.flatMap((name) => (name === PLAYERS ? party : isAgent(name) ? name : WILD)))];
  // The journal has the GM delete a spare team and the beaten. Those still hidden stay in the way.
  const board = boardOf(
    scene,
    tokens.filter(({ token }) => token.hidden).map((one) => spaceOf(one)),
  );
  const lastRound = Number(adventure.named(CLOCK.counter).fields.max);
  return {
    ruleset: RULESET,
    houseRules: {},
    sides,
    scene: {
      name: scene.name,
      board,
      hasColumns: false,
      fight: { key: "lab", round: 1, order, current: null, lowestHealth: null },
    },
    ...(hasClock && { objective: { lastRound, defender: 1, fall: null } }),
  };
}

function lpAgainst(battle: Battle, side: string): number {
  return sum(battle.manifestations.filter(({ team }) => teamIn(battle, team).side !== side).map(({ lp }) => lp.value));
}

function play(simulator: Simulator, number: number): Chance {
  /** For each side, the LP that faced its first harmful use, and what that use left. */
  const blows = new Map<string, { readonly before: number; after: number }>();
  let open: string | null = null;
  const { winner } = simulator.play(SEED, number, ({ command, state }, before) => {
    if (command.kind !== "resolve") open = null;
    if (command.kind !== "resolve" || !before.fight?.current) return;
    const { side } = teamIn(before, before.fight.current);
    if (blows.has(side) && open !== side) return;
    const blow = { before: blows.get(side)?.before ?? lpAgainst(before, side), after: lpAgainst(state, side) };
    if (blow.after < blow.before) blows.set((open = side), blow);
  });
  const blow = winner === null ? undefined : blows.get(SIDE_IDS[winner]);
  return { win: Number(winner === 0), settled: Number(blow !== undefined && 2 * blow.after <= blow.before) };
}

export function manifestContests(adventure: AdventureSources): Contest[] {
  return adventure.fights.map((fight) => ({
    label: fight.label,
    chance: (players, battles) =>
      overParties(partiesOf(READY_MADE.slice(0, Math.max(3, players)), players), battles, (party) => {
        const simulator = new Simulator(matchupOf(adventure, fight, party));
        return (number) => play(simulator, number);
      }),
  }));
}
