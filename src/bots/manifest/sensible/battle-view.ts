// The sensible bot's index of a battle. It is kept from one state to the next, and rebuilt if the line-up changes.
import { same } from "../../../rules/changes.ts";
import { isRolled } from "../../../rules/manifest/ability.ts";
import { canBeHit } from "../../../rules/manifest/aim.ts";
import { isOnField, teamIn } from "../../../rules/manifest/battle.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { AbilityOption, threatOf } from "./forecasts.ts";
import { type Target, vulnerabilityOf } from "./worth.ts";

/** A Manifestation, with what the bot has worked out about it. */
export interface Fighter extends Target {
  current: Manifestation;
  cacheSlot: number;
  /** The slots that it has been given so far, by `vulnerabilityOf`. */
  readonly slots: Map<number, number>;
  readonly options: readonly AbilityOption[];
}

function fighterOf(battle: Battle, current: Manifestation): Fighter {
  const { rules } = battle;
  const { side } = teamIn(battle, current.team);
  const options = current.abilities.flatMap((ability, place) =>
    isRolled(ability) ? [new AbilityOption(rules, current, side, ability, place)] : [],
  );
  return { current, side, threat: threatOf(rules, current, options), cacheSlot: 0, slots: new Map(), options };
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
  #targets: readonly Fighter[] | null = null;
  #slotsUsed = 0;
  #lastSeen: Battle | null = null;

  /** In the order of the battle's Manifestations. The list is a new one only after a rebuild. */
  get fighters(): readonly Fighter[] {
    return this.#fighters;
  }

  /** Greatest threat first. */
  membersOf(team: string): readonly Fighter[] {
    return this.#byTeam.get(team) ?? [];
  }

  /** Those that an ability or an item could land on. */
  targetsIn(battle: Battle): readonly Fighter[] {
    // Under manifesting, the answer also depends on which teams have joined the fight.
    if (battle.rules.manifesting) this.#targets = null;
    return (this.#targets ??= this.#fighters.filter(({ current }) => canBeHit(battle, current)));
  }

  update(battle: Battle): void {
    if (!this.#hasSameSetting(battle) || !this.#follow(battle)) this.#rebuild(battle);
    this.#lastSeen = battle;
  }

  #hasSameSetting({ rules, teams }: Battle): boolean {
    const last = this.#lastSeen;
    if (!last || !same(rules, last.rules) || teams.length !== last.teams.length) return false;
    return teams.every(({ id, side }, index) => id === last.teams[index]?.id && side === last.teams[index].side);
  }

  /** Brings each fighter up to date. False if the Manifestations are not those that the view was built for. */
  #follow({ manifestations }: Battle): boolean {
    if (manifestations === this.#lastSeen?.manifestations) return true;
    if (manifestations.length !== this.#fighters.length) return false;
    return this.#fighters.every((fighter, index) => {
      const next = manifestations[index];
      if (next === fighter.current) return true;
      if (!next || !isSameBuild(fighter.current, next)) return false;
      if (isOnField(next) !== isOnField(fighter.current)) this.#targets = null;
      fighter.current = next;
      this.#assignSlot(fighter);
      return true;
    });
  }

  #assignSlot(fighter: Fighter): void {
    const vulnerability = vulnerabilityOf(fighter.current);
    let slot = fighter.slots.get(vulnerability);
    if (slot === undefined) fighter.slots.set(vulnerability, (slot = this.#slotsUsed++));
    fighter.cacheSlot = slot;
  }

  #rebuild(battle: Battle): void {
    this.#targets = null;
    this.#fighters = battle.manifestations.map((one) => fighterOf(battle, one));
    this.#slotsUsed = 0;
    for (const fighter of this.#fighters) this.#assignSlot(fighter);
    const byThreat = this.#fighters.toSorted((one, other) => other.threat - one.threat);
    this.#byTeam = new Map(battle.teams.map(({ id }) => [id, byThreat.filter(({ current }) => current.team === id)]));
  }
}
