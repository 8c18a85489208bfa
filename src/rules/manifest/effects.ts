// The one table of effects: how each kind applies, whom it is meant for, and which of its fields it reads.
import { andThen, withoutEvents } from "../engine.ts";
import { isWaiting } from "../turn-order.ts";
import { effectAt, type EffectBase, type EffectKind, type FlatEffect, type Payload } from "./ability.ts";
import {
  isOnField,
  manifestationIn,
  maxLp,
  membersOf,
  teamIn,
  teamOf,
  unitIn,
  withCondition,
  withManifestation,
  withStats,
  withTurn,
} from "./battle.ts";
import { CONDITION_LEVEL, isBoon, levelOf } from "./conditions.ts";
import { lower, raise } from "./emotions.ts";
import { slide, swapPlaces } from "./forced-moves.ts";
import { gainLp, suffer, takeDamage } from "./life.ts";
import type { Score } from "./power-roll.ts";
import { conditionIn, type Rules } from "./rulesets.ts";
import { type Battle, type BattlePlayed, type Manifestation, SHIELD } from "./state.ts";

/** `source` is the id of the Manifestation or team that causes the effect. */
type Apply<Receiver> = (battle: Battle, effect: FlatEffect, source: string, receiver: Receiver) => BattlePlayed;

export type EffectField = "amount" | "condition" | "text" | "stat" | "to";

type EffectRow = {
  /** The fields that a sheet asks for, and that fill its phrase, which is `Effect.Phrase.<kind>` in `lang`. */
  readonly reads: readonly EffectField[];
  /** Whether it still happens when its amount comes to 0. */
  readonly appliesAtZero?: true;
  readonly isDamage?: true;
  /** Whether, as a reaction on an ally who is being hit, it comes before the hit. */
  readonly guards?: true;
} & (
  | { readonly meantFor: "foe" | "ally" | "anyone"; readonly apply: Apply<Manifestation> }
  /** The user's own team receives it, once however many targets there are. */
  | { readonly meantFor: "user"; readonly apply: Apply<null> }
);

/** The source, if it is a Manifestation on the field. */
function dealer({ manifestations }: Battle, source: string): Manifestation | undefined {
  return manifestations.find((one) => one.id === source && isOnField(one));
}

/** A drain gives its source the LP that it takes. Then a condition may cost the source LP for having dealt damage. */
const deal: Apply<Manifestation> = (battle, { kind, amount }, source, target) => {
  const costs = battle.rules.conditionsWith.lpOnDamage;
  let played = takeDamage(battle, target, amount);
  if (kind === "damage" && costs.length === 0) return played;
  const lost = target.lp.value - manifestationIn(played.state, target.id).lp.value;
  const user = source === target.id ? undefined : dealer(played.state, source);
  if (lost === 0 || !user) return played;
  if (kind === "drain") played = andThen(played, (next) => gainLp(next, user, lost));
  return andThen(played, (next) => suffer(next, source, costs));
};

/** A condition that the rules do not have gives no levels. */
const inflict: Apply<Manifestation> = (battle, { condition, amount }, _source, target) => {
  const was = levelOf(target.conditions, condition);
  const level = conditionIn(battle.rules, condition) ? Math.min(CONDITION_LEVEL.max, was + amount) : was;
  return {
    state: level === was ? battle : withCondition(battle, target, condition, level),
    events: [{ kind: "condition", who: target.id, condition, amount: level - was }],
  };
};

/** Lowers each of its conditions but those that only help it. */
const cleanse: Apply<Manifestation> = (battle, { amount: most }, _source, { id: who, conditions }) => {
  const events = battle.rules.conditions
    .filter((one) => levelOf(conditions, one.id) > 0 && !isBoon(one))
    .map(({ id }) => ({ kind: "ease" as const, who, condition: id, amount: Math.min(most, levelOf(conditions, id)) }));
  if (events.length === 0) return { state: battle, events: [{ kind: "clean", who }] };
  const eased = events.map(({ condition, amount }) => [condition, levelOf(conditions, condition) - amount] as const);
  return {
    state: withManifestation(battle, who, { conditions: { ...conditions, ...Object.fromEntries(eased) } }),
    events,
  };
};

/** Shields do not add up: the greater one stands. */
const raiseShield: Apply<Manifestation> = (battle, { amount }, _source, { id: who, shield: old }) => {
  const shield = Math.min(SHIELD.max, Math.max(old, amount));
  return { state: withManifestation(battle, who, { shield }), events: [{ kind: "shield", who, amount: shield }] };
};

/** Changes a stat of the receiver's Agent, within its range and with any linked change. */
function changeStat(kind: "raise" | "lower"): Apply<Manifestation> {
  return (battle, { stat, amount }, _source, { id: who, team, emotion: type }) => {
    const emotion = stat === "type" ? type : stat;
    const state = withStats(battle, team, (stats) =>
      (kind === "raise" ? raise : lower)(stats, emotion, battle.rules, amount),
    );
    const change = Math.abs(teamIn(state, team).stats[emotion] - teamIn(battle, team).stats[emotion]);
    return { state, events: [{ kind, who, emotion, amount: change }] };
  };
}

/** Adds Moves to the source's turn. Outside that turn it adds none, and its event says 0. */
const grantMoves: Apply<null> = (battle, effect, source) => {
  const { id, turn } = teamOf(battle, unitIn(battle, source));
  const amount = turn.key === null || isWaiting(battle.fight, id) ? 0 : effect.amount;
  return {
    state: withTurn(battle, id, { moves: turn.moves + amount }),
    events: [{ kind: "moves", who: source, amount }],
  };
};

export const EFFECTS: Readonly<Record<EffectKind, EffectRow>> = {
  none: { meantFor: "anyone", reads: [], apply: withoutEvents },
  // Damage of 0 is still a blow, which Hollow makes worse.
  damage: { meantFor: "foe", reads: ["amount", "to"], appliesAtZero: true, isDamage: true, apply: deal },
  drain: { meantFor: "foe", reads: ["amount", "to"], appliesAtZero: true, isDamage: true, apply: deal },
  heal: {
    meantFor: "ally",
    reads: ["amount", "to"],
    apply: (battle, { amount }, _source, target) => gainLp(battle, target, amount),
  },
  shield: { meantFor: "ally", reads: ["amount", "to"], guards: true, apply: raiseShield },
  condition: { meantFor: "foe", reads: ["condition", "amount", "to"], apply: inflict },
  cleanse: { meantFor: "ally", reads: ["amount", "to"], apply: cleanse },
  moves: { meantFor: "user", reads: ["amount"], apply: grantMoves },
  push: {
    meantFor: "foe",
    reads: ["amount", "to"],
    apply: (battle, { amount }, source, target) => slide(battle, "push", amount, source, target),
  },
  pull: {
    meantFor: "foe",
    reads: ["amount", "to"],
    apply: (battle, { amount }, source, target) => slide(battle, "pull", amount, source, target),
  },
  swap: {
    meantFor: "anyone",
    reads: ["to"],
    appliesAtZero: true,
    guards: true,
    apply: (battle, _effect, source, target) => swapPlaces(battle, source, target),
  },
  raise: { meantFor: "ally", reads: ["stat", "amount", "to"], apply: changeStat("raise") },
  lower: { meantFor: "foe", reads: ["stat", "amount", "to"], apply: changeStat("lower") },
  text: {
    meantFor: "anyone",
    reads: ["text"],
    appliesAtZero: true,
    apply: (state, { text }, _source, { id }) => ({ state, events: [{ kind: "text", who: id, text }] }),
  },
};

export function effectReads(kind: EffectKind, field: EffectField): boolean {
  return EFFECTS[kind].reads.includes(field);
}

/** Who receives an effect. A kind that offers no choice ignores its `to`. */
export function receiverOf({ kind, to }: EffectBase): EffectBase["to"] {
  if (kind === "moves") return "user";
  return to !== "target" && effectReads(kind, "to") ? to : "target";
}

/** Whom an effect is good for aiming at. A condition that only helps is meant for allies. */
export function meantFor(rules: Rules, { kind, condition }: EffectBase): EffectRow["meantFor"] {
  const inflicted = kind === "condition" && conditionIn(rules, condition);
  return inflicted && isBoon(inflicted) ? "ally" : EFFECTS[kind].meantFor;
}

/** Applies an effect to one receiver, by its row in the table. Nothing happens to one that has left the field. */
export function applyEffect(battle: Battle, effect: FlatEffect, source: string, receiver: string | null): BattlePlayed {
  const row = EFFECTS[effect.kind];
  if (row.meantFor === "user") return row.apply(battle, effect, source, null);
  const target = receiver === null ? null : manifestationIn(battle, receiver);
  return target && isOnField(target) ? row.apply(battle, effect, source, target) : withoutEvents(battle);
}

/** The other member of its team on the field that has the smallest share of its LP left, or the first of several. */
export function weakestTeammate(battle: Battle, { id, team }: Manifestation): Manifestation | null {
  const share = (one: Manifestation): number => one.lp.value / maxLp(battle.rules, one);
  return membersOf(battle, team)
    .filter((one) => one.id !== id && isOnField(one))
    .reduce<Manifestation | null>((weakest, one) => (weakest && share(weakest) <= share(one) ? weakest : one), null);
}

/** Applies a Manifestation's effect to whomever it goes to. Its ally is its weakest teammate, unless one is given. */
export function deliver(
  battle: Battle,
  effect: FlatEffect,
  source: string,
  target: string | null,
  ally?: string,
): BattlePlayed {
  const to = receiverOf(effect);
  if (to !== "ally") return applyEffect(battle, effect, source, to === "user" ? source : target);
  return applyEffect(
    battle,
    effect,
    source,
    ally ?? weakestTeammate(battle, manifestationIn(battle, source))?.id ?? null,
  );
}

/** Delivers each effect in turn, and adds its events to those of `start`. */
export function deliverAll(
  start: BattlePlayed,
  effects: readonly FlatEffect[],
  user: string,
  target: string,
): BattlePlayed {
  let played = start;
  for (const effect of effects) played = andThen(played, (next) => deliver(next, effect, user, target));
  return played;
}

function happens({ kind, amount }: FlatEffect): boolean {
  return kind !== "none" && (amount > 0 || EFFECTS[kind].appliesAtZero === true);
}

/** The POWER effect, then the SYNC effect. Two damages to one receiver are one blow, so Hollow and passives count once. */
export function effectsOf(payload: Payload, score: Score): FlatEffect[] {
  const power = effectAt(payload.power, score.power);
  const sync = effectAt(payload.sync, score.sync);
  if (power.kind === sync.kind && power.to === sync.to && EFFECTS[power.kind].isDamage)
    return [{ ...power, amount: power.amount + sync.amount }];
  if (!happens(power)) return happens(sync) ? [sync] : [];
  return happens(sync) ? [power, sync] : [power];
}

/** Whether an ability gives anything to a target. A support ability that does not needs none. */
export function needsTarget({ attack, power, sync }: Payload): boolean {
  return attack || [power, sync].some((effect) => effect.kind !== "none" && receiverOf(effect) === "target");
}

/** Whether an ability helps its target, and so should be aimed at allies. */
export function helpsAllies(rules: Rules, payload: Payload): boolean {
  const { attack, power, sync } = payload;
  const helps = (effect: EffectBase): boolean => receiverOf(effect) === "target" && meantFor(rules, effect) === "ally";
  if (helps(power) || attack) return helps(power);
  return helps(sync) || (!harmsFoes(rules, payload) && power.kind !== "text" && sync.kind !== "text");
}

/** Whether an ability gives its target anything that is meant for a foe. */
export function harmsFoes(rules: Rules, { power, sync }: Payload): boolean {
  return [power, sync].some((effect) => receiverOf(effect) === "target" && meantFor(rules, effect) === "foe");
}
