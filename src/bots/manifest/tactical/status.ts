// The states that one Manifestation can be in, wherever it stands: what each is worth, and where an effect leads.
import type { FlatEffect } from "../../../rules/manifest/ability.ts";
import { isOnField, manifestationIn } from "../../../rules/manifest/battle.ts";
import { applyEffect, EFFECTS } from "../../../rules/manifest/effects.ts";
import { type Battle, type Manifestation, SHIELD } from "../../../rules/manifest/state.ts";

/** Finds the one `Status` that stands for a Manifestation as it is now. */
export type StatusFinder = (unit: Manifestation) => Status;

/** A Manifestation's LP, shield and conditions. There is one object for each such state, so it can be the key of a cache. */
export class Status {
  readonly isOnField: boolean;
  readonly #after = new Map<readonly FlatEffect[], Status>();

  /** `alone` is a battle with no map, in which effects are tried out. */
  constructor(
    readonly unit: Manifestation,
    readonly worth: number,
    private readonly alone: Battle,
    private readonly find: StatusFinder,
  ) {
    this.isOnField = isOnField(unit);
  }

  /** The status once the engine has applied these effects. The answer is cached under the list itself. */
  after(effects: readonly FlatEffect[]): Status {
    let next = this.#after.get(effects);
    if (next) return next;
    // They come from its Agent, so that it does not drain itself.
    const { id, team } = this.unit;
    let battle: Battle = { ...this.alone, manifestations: [this.unit] };
    for (const effect of effects)
      if (EFFECTS[effect.kind].meantFor !== "user") battle = applyEffect(battle, effect, team, id).state;
    this.#after.set(effects, (next = this.find(manifestationIn(battle, id))));
    return next;
  }
}

/** For most it is a number, which is quicker to look up. */
function statusKey({ lp, shield, conditions, benched }: Manifestation): number | string {
  let key: number | string = 2 * (lp.value * (SHIELD.max + 1) + shield) + Number(benched);
  for (const id in conditions) if (conditions[id] !== 0) key = `${key} ${id} ${conditions[id]}`;
  return key;
}

/** Makes the finder for one Manifestation. */
export function statusFinder(battle: Battle, worthOf: (unit: Manifestation) => number): StatusFinder {
  const alone = { ...battle, board: null, use: null };
  const known = new Map<number | string, Status>();
  let latest: { unit: Manifestation; status: Status } | undefined;
  const find: StatusFinder = (unit) => {
    // Most of a search's states share these objects, and comparing them is faster than making a key.
    if (
      latest?.unit.lp === unit.lp &&
      latest.unit.shield === unit.shield &&
      latest.unit.conditions === unit.conditions &&
      latest.unit.benched === unit.benched
    )
      return latest.status;
    const key = statusKey(unit);
    let status = known.get(key);
    if (!status) known.set(key, (status = new Status(unit, worthOf(unit), alone, find)));
    latest = { unit, status };
    return status;
  };
  return find;
}

/** Gives the same list for effects that are alike, so that `Status.after` tries each out only once. */
export class EffectLists {
  readonly #known = new Map<string, readonly FlatEffect[]>();

  shared(effects: readonly FlatEffect[]): readonly FlatEffect[] {
    const key = effects.map(({ kind, condition, amount }) => `${kind} ${condition} ${amount}`).join();
    if (!this.#known.has(key)) this.#known.set(key, effects);
    return this.#known.get(key) ?? effects;
  }
}
