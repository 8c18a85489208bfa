// What stays fixed while the tactical bot weighs one decision.
import { isOnField, membersOf, teamIn } from "../../../rules/manifest/battle.ts";
import { distanceBetween, gapBetween, type Placed } from "../../../rules/manifest/board.ts";
import { isCaustic, type Stats } from "../../../rules/manifest/emotions.ts";
import { preview } from "../../../rules/manifest/engine.ts";
import type { Battle, Manifestation, Team, Turn } from "../../../rules/manifest/state.ts";
import { count, sum } from "../../../rules/numbers.ts";
import { type Effort, effortFor, MARKED_FOES } from "./effort.ts";
import { type Fighter, fightersIn } from "./fighter.ts";
import type { Flood } from "./flood.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Patience, patienceOf } from "./patience.ts";
import type { Profile } from "./profiles.ts";
import type { Routes } from "./routes.ts";
import { causticGain, causticLoss, pointPrices } from "./stats.ts";
import type { EffectLists } from "./status.ts";

const NO_PRICES: Stats = { anger: 0, fear: 0, delight: 0, grief: 0 };

/** A team's turn as the engine would start it, which tells how many Moves and actions it gets. */
function freshTurn(battle: Battle, team: string): Turn {
  const fight = { key: "forecast", round: 1, order: [], current: null, lowestHealth: null };
  return teamIn(preview({ ...battle, fight }, { kind: "startTurn", team, round: 1, faces: [] }).state, team).turn;
}

function nearestFoes(battle: Battle, { id }: Team, foes: readonly Manifestation[]): Manifestation[] {
  const { board } = battle;
  const members = membersOf(battle, id).filter(isOnField);
  const gap = (foe: Manifestation): number =>
    Math.min(Number.MAX_SAFE_INTEGER, ...members.map((one) => (board ? distanceBetween(board.grid, one, foe) : 0)));
  return foes.toSorted((one, other) => gap(one) - gap(other)).slice(0, MARKED_FOES);
}

export class Outlook {
  readonly teamId: string;
  readonly side: string;
  readonly routes: Routes | null;
  readonly lists: EffectLists;
  readonly patience: Patience;
  readonly effort: Effort;
  readonly #marked: ReadonlySet<string>;
  readonly #profiles: readonly Profile[];
  readonly #foes: readonly Manifestation[];
  readonly #prices = new Map<string, Stats>();
  readonly #turns = new Map<string, Turn>();
  readonly #approaches = new Map<Profile, Flood>();

  constructor(
    private readonly battle: Battle,
    team: Team,
    { profiles, routes, lists }: Knowledge,
  ) {
    this.teamId = team.id;
    this.side = team.side;
    this.routes = routes;
    this.lists = lists;
    this.patience = patienceOf(battle, team);
    this.#profiles = profiles;
    const fighters = this.fightersIn(battle);
    const [ours, theirs] = [fighters.filter((one) => this.isOurs(one)), fighters.filter((one) => !this.isOurs(one))];
    this.#foes = theirs.filter(({ status }) => status.isOnField).map(({ unit }) => unit);
    this.effort = effortFor(count(fighters, ({ status }) => status.isOnField));
    this.#marked = new Set(nearestFoes(battle, team, this.#foes).map(({ id }) => id));
    const worthOf = (some: readonly Fighter[]): number => sum(some.map(({ status }) => status.worth));
    for (const one of battle.teams) {
      const members = fighters.filter((fighter) => fighter.team === one);
      const stake = Math.min(worthOf(ours), worthOf(theirs), worthOf(members));
      const itsFoes = fighters.filter(({ profile }) => profile.side !== one.side);
      this.#prices.set(one.id, pointPrices(battle.rules, one, members, itsFoes, stake));
    }
  }

  fightersIn(battle: Battle): Fighter[] {
    return fightersIn(battle, this.#profiles);
  }

  isOurs({ profile }: Fighter): boolean {
    return profile.side === this.side;
  }

  /** Whether a foe is one of the nearest, at which the team's next turn is taken to be aimed. */
  isMarked({ id }: Manifestation): boolean {
    return this.#marked.has(id);
  }

  /** What the bot gains for each point of worth that a fighter loses. */
  gainPerHarm(fighter: Fighter): number {
    return this.isOurs(fighter) ? -this.patience.selfCare : 1;
  }

  pricesOf({ id }: Team): Stats {
    return this.#prices.get(id) ?? NO_PRICES;
  }

  /** What the change of stats after a hit is worth to the attacker's side. 0 unless the hit would be caustic. */
  causticWorth(attacker: Fighter, target: Fighter): number {
    const { rules } = this.battle;
    if (!isCaustic(rules, attacker.unit.emotion, target.unit.emotion)) return 0;
    const gain = causticGain(rules, attacker.team, this.pricesOf(attacker.team), attacker.unit.emotion);
    const loss = causticLoss(rules, target.team, this.pricesOf(target.team), target.unit.emotion);
    return attacker.profile.side === target.profile.side ? gain - loss : gain + loss;
  }

  nextTurnOf({ id }: Team): Turn {
    let turn = this.#turns.get(id);
    if (!turn) this.#turns.set(id, (turn = freshTurn(this.battle, id)));
    return turn;
  }

  /** The steps from where one of ours stands to where it could strike a foe. Infinite if there is no way. */
  stepsToFoe(profile: Profile, unit: Placed, walker: Manifestation): number {
    const { routes } = this;
    const foes = this.#foes;
    if (profile.weapons.length === 0 || foes.length === 0) return Infinity;
    if (!routes || !unit.space) return 0;
    let gap = Infinity;
    for (const foe of foes) gap = Math.min(gap, gapBetween(routes, unit, foe));
    if (routes.isOpen || gap <= profile.reach) return Math.max(0, gap - profile.reach);
    let flood = this.#approaches.get(profile);
    if (!flood) {
      // Other teams' Agents cannot be felled or moved, so they block the way as a wall does.
      const teams = this.battle.teams.filter(({ id }) => id !== this.teamId);
      flood = routes.approaches(this.battle, walker, profile.reach, foes, teams);
      this.#approaches.set(profile, flood);
    }
    return flood.stepsTo(unit.space);
  }
}
