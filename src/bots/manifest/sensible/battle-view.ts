// The sensible bot's index of a battle. It is kept from one state to the next, and rebuilt if the line-up changes.
import { same } from "../../../rules/changes.ts";
import { isRolled } from "../../../rules/manifest/ability.ts";
import { canBeHit } from "../../../rules/manifest/aim.ts";
import { isOnField, teamIn } from "../../../rules/manifest/battle.ts";
import { focusOf } from "../../../rules/manifest/modifiers.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { AbilityOption, threatOf } from "./forecasts.ts";
import { WorthCache } from "./worth-cache.ts";
import { type Target, vulnerabilityOf } from "./worth.ts";

/** A Manifestation, with what the bot has worked out about it. */
export interface Fighter extends Target {
  current: Manifestation;
  worths: WorthCache;
  /** Its `worths` at each `vulnerabilityOf` that it has had. */
  readonly allWorths: Map<number, WorthCache>;
  readonly options: readonly AbilityOption[];
}

/** Those that an ability or an item could land on, as one side sees them. */
export interface Targets {
  readonly targets: readonly Fighter[];
  readonly allies: readonly Fighter[];
  readonly foes: readonly Fighter[];
}

function follow(fighter: Fighter, current: Manifestation): void {
  const { current: was, options } = fighter;
  fighter.current = current;
  if (current.conditions !== was.conditions) for (const option of options) option.follow(current);
  else if (current.lp === was.lp && current.shield === was.shield) return;
  const key = vulnerabilityOf(current);
  let worths = fighter.allWorths.get(key);
  if (!worths) fighter.allWorths.set(key, (worths = new WorthCache()));
  fighter.worths = worths;
}

function fighterOf(battle: Battle, current: Manifestation, newNumber: () => number): Fighter {
  const { rules } = battle;
  const { side, wild: isWild } = teamIn(battle, current.team);
  const focus = focusOf(battle, current);
  const options = current.abilities.flatMap((ability, place) =>
    isRolled(ability) ? [new AbilityOption(rules, current, side, ability, place, newNumber(), focus)] : [],
  );
  const worths = new WorthCache();
  const allWorths = new Map([[vulnerabilityOf(current), worths]]);
  return { current, side, isWild, threat: threatOf(rules, current, focus, options), worths, allWorths, options };
}

/** Whether two Manifestations differ only in what play changes. */
function isSameBuild(one: Manifestation, other: Manifestation): boolean {
  return (
    one.id === other.id &&
    one.team === other.team &&
    one.emotion === other.emotion &&
    one.tier === other.tier &&
    one.bond === other.bond &&
    same(one.abilities, other.abilities)
  );
}

export class BattleView {
  #fighters: readonly Fighter[] = [];
  #byTeam = new Map<string, readonly Fighter[]>();
  /** By side, until someone leaves the field or comes on. */
  #targets: Map<string, Targets> | null = null;
  #lastSeen: Battle | null = null;

  /** In the order of the battle's Manifestations. The list is a new one only after a rebuild. */
  get fighters(): readonly Fighter[] {
    return this.#fighters;
  }

  /** Greatest threat first. */
  membersOf(team: string): readonly Fighter[] {
    return this.#byTeam.get(team) ?? [];
  }

  targetsFor(battle: Battle, side: string): Targets {
    // Under manifesting, the answer also depends on which teams have joined the fight.
    if (battle.rules.manifesting) this.#targets = null;
    const known = this.#targets?.get(side);
    if (known) return known;
    const targets = this.#fighters.filter(({ current }) => canBeHit(battle, current));
    const allies = targets.filter((one) => one.side === side);
    const found = { targets, allies, foes: targets.filter((one) => one.side !== side) };
    (this.#targets ??= new Map()).set(side, found);
    return found;
  }

  update(battle: Battle): void {
    if (!this.#hasSameSetting(battle) || !this.#followAll(battle)) this.#rebuild(battle);
    this.#lastSeen = battle;
  }

  #hasSameSetting({ rules, teams }: Battle): boolean {
    const last = this.#lastSeen;
    if (!last || !same(rules, last.rules) || teams.length !== last.teams.length) return false;
    return teams.every((team, index) => {
      const was = last.teams[index];
      return team === was || (team.id === was?.id && team.side === was.side);
    });
  }

  /** Brings each fighter up to date. False if the Manifestations are not those that the view was built for. */
  #followAll({ manifestations }: Battle): boolean {
    if (manifestations === this.#lastSeen?.manifestations) return true;
    if (manifestations.length !== this.#fighters.length) return false;
    return this.#fighters.every((fighter, index) => {
      const next = manifestations[index];
      if (next === fighter.current) return true;
      if (!next || !isSameBuild(fighter.current, next)) return false;
      if (isOnField(next) !== isOnField(fighter.current)) this.#targets = null;
      follow(fighter, next);
      return true;
    });
  }

  #rebuild(battle: Battle): void {
    this.#targets = null;
    let options = 0;
    this.#fighters = battle.manifestations.map((one) => fighterOf(battle, one, () => options++));
    const byThreat = this.#fighters.toSorted((one, other) => other.threat - one.threat);
    this.#byTeam = new Map(battle.teams.map(({ id }) => [id, byThreat.filter(({ current }) => current.team === id)]));
  }
}
