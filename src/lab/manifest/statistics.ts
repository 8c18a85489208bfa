// Counts who did what in a battle.
import type { Command } from "../../rules/manifest/commands.ts";
import { type Condition, levelOf } from "../../rules/manifest/conditions.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { ENDING_CAUSES } from "../../rules/manifest/objective.ts";
import { scoreOf } from "../../rules/manifest/power-roll.ts";
import type { Battle, BattleEvent, Manifestation } from "../../rules/manifest/state.ts";
import type { Refereed } from "../referee.ts";
import { addAt, addBattle, emptyTotals, type Totals } from "../totals.ts";
import type { DamageSource, PreparedMatchup, PreparedMember } from "./prepared-matchup.ts";
import type { PlayedBattle } from "./simulator.ts";

export const TALLIES = [
  // By damage source: its uses, the LP that foes lost to it, and the LP that its own side lost to it.
  "uses",
  "damage",
  "friendlyFire",
  // By Manifestation: its Power Rolls, those with no POWER, and its falls.
  "rolls",
  "blanks",
  "falls",
  // By team: the Power Rolls of whichever member made most in each battle.
  "busiest",
  // The four stats of each team in turn, as each battle ended.
  "stats",
  // By cause, the battles that it ended.
  "endings",
] as const;
export type Tally = (typeof TALLIES)[number];

export function emptyManifestTotals(): Totals<Tally> {
  return emptyTotals(TALLIES);
}

function costsLp({ lpAtTurnEnd, lpPerSpace, lpOnDamage }: Condition): boolean {
  return lpAtTurnEnd + lpPerSpace + lpOnDamage > 0;
}

/** Whether a condition that costs LP has risen. */
function hasNewAilment({ rules }: Battle, was: Manifestation, is: Manifestation): boolean {
  return rules.conditions.some(
    (one) => costsLp(one) && levelOf(is.conditions, one.id) > levelOf(was.conditions, one.id),
  );
}

/** Follows one battle, and adds it to the totals. */
export class BattleStatistics {
  /** By Manifestation. */
  readonly #rolls: number[] = [];
  /** By Manifestation, the source that last gave it a condition which costs LP, and so gets the credit for them. */
  readonly #ailingFrom = new Map<PreparedMember, DamageSource>();
  /** The ability or item that is being resolved, and the Manifestation that rolled it. */
  #source: DamageSource | null = null;
  #user: PreparedMember | null = null;

  constructor(
    private readonly matchup: PreparedMatchup,
    private readonly totals: Totals<Tally>,
  ) {}

  countCommand({ command, state, events }: Refereed<Battle, Command, BattleEvent>, before: Battle): void {
    const { kind } = command;
    if (kind === "roll") this.#countRoll(command, state);
    else if (kind === "resolve") this.#countHit(events, before, state);
    else if (kind === "useItem")
      this.#countUse(this.matchup.teamById.get(command.team)?.items.get(command.item) ?? null, null);
    else if ((kind === "endTurn" || kind === "walk") && events.length > 0)
      for (const [member, source] of this.#ailingFrom) this.#countHarm(member, source, before, state);
  }

  countEnd(battle: PlayedBattle): void {
    const { rolls, busiest, stats, endings } = this.totals.tallies;
    addBattle(this.totals, battle);
    addAt(endings, ENDING_CAUSES.indexOf(battle.cause));
    this.#rolls.forEach((count, index) => addAt(rolls, index, count));
    this.matchup.teams.forEach(({ members }, team) => {
      const most = members.reduce((found, { index }) => Math.max(found, this.#rolls[index] ?? 0), 0);
      addAt(busiest, team, most);
    });
    let index = 0;
    for (const team of battle.end.teams) for (const emotion of EMOTIONS) addAt(stats, index++, team.stats[emotion]);
  }

  #countRoll({ who, ability }: Command<"roll">, { use }: Battle): void {
    const user = this.matchup.memberById.get(who);
    if (!user || ability === null || use?.kind !== "ability") return;
    this.#countUse(user.sources[ability] ?? null, user);
    addAt(this.#rolls, user.index);
    if (scoreOf(use.parts).power === 0) addAt(this.totals.tallies.blanks, user.index);
  }

  #countUse(source: DamageSource | null, user: PreparedMember | null): void {
    this.#source = source;
    this.#user = user;
    if (source) addAt(this.totals.tallies.uses, source.index);
  }

  /** Whatever befalls the user during a hit is the work of a reaction, or else of its own conditions. */
  #countHit(events: readonly BattleEvent[], before: Battle, after: Battle): void {
    const { members, memberById } = this.matchup;
    const source = this.#source;
    if (!source) return;
    let reaction = null;
    for (const { kind, who } of events) {
      const used = kind === "reaction" && memberById.get(who)?.reaction;
      if (used) addAt(this.totals.tallies.uses, (reaction = used).index);
    }
    for (const member of members) {
      if (before.manifestations[member.index] === after.manifestations[member.index]) continue;
      const cause = member === this.#user ? (reaction ?? this.#ailingFrom.get(member) ?? source) : source;
      this.#countHarm(member, cause, before, after);
    }
  }

  #countHarm(victim: PreparedMember, source: DamageSource, before: Battle, after: Battle): void {
    const was = before.manifestations[victim.index];
    const is = after.manifestations[victim.index];
    if (!was || !is) return;
    if (is.conditions !== was.conditions && hasNewAilment(after, was, is)) this.#ailingFrom.set(victim, source);
    const lost = was.lp.value - is.lp.value;
    if (lost <= 0) return;
    const { falls, friendlyFire, damage } = this.totals.tallies;
    if (is.lp.value === 0) addAt(falls, victim.index);
    addAt(source.side === victim.side ? friendlyFire : damage, source.index, lost);
  }
}
