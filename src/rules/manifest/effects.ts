// The one table of effects: how each kind applies, whom it is meant for, and which of its fields it reads.
import { withoutEvents } from "../engine.ts";
import { isWaiting } from "../turn-order.ts";
import { CONDITION_LEVEL, effectAt, type EffectKind, type FlatEffect, passiveBonus, type Payload } from "./ability.ts";
import {
  forfeitStat,
  isBlocked,
  isOnField,
  manifestationIn,
  maxLp,
  teamIn,
  teamOf,
  unitIn,
  withCondition,
  withManifestation,
  withTurn,
} from "./battle.ts";
import { nearestSpaces, offset, straightLine } from "./board.ts";
import type { Score } from "./power-roll.ts";
import type { Battle, BattleEvent, BattlePlayed, Manifestation } from "./state.ts";
import { isBeaten } from "./victory.ts";

/** `source` is the id of the Manifestation or team that causes the effect. */
type Apply<Receiver> = (battle: Battle, effect: FlatEffect, source: string, receiver: Receiver) => BattlePlayed;

export type EffectField = "amount" | "condition" | "text";

type EffectRow = {
  /** The fields that a sheet asks for, and that fill its phrase, which is `Effect.Phrase.<kind>` in `lang`. */
  readonly reads: readonly EffectField[];
  /** Whether it still happens when its amount comes to 0. */
  readonly appliesAtZero?: true;
} & (
  | { readonly meantFor: "foe" | "ally" | "anyone"; readonly apply: Apply<Manifestation> }
  /** The user's own team receives it, once however many targets there are. */
  | { readonly meantFor: "user"; readonly apply: Apply<null> }
);

/** The LP that a hit costs: its amount, plus Hollow, less passives, and never below 0. */
export function damageTaken({ conditions, abilities }: Manifestation, amount: number): number {
  return Math.max(0, amount + (conditions.hollow > 0 ? 1 : 0) - passiveBonus(abilities, "armour"));
}

export function loseLp(battle: Battle, target: Manifestation, amount: number, kind: "damage" | "seethe"): BattlePlayed {
  const value = Math.max(0, target.lp.value - amount);
  const hurt = withManifestation(battle, target.id, { lp: { value } });
  const events: BattleEvent[] = [{ kind, who: target.id, amount }];
  if (value > 0) return { state: hurt, events };
  const state = battle.rules.fallCosts ? forfeitStat(hurt, target) : hurt;
  events.push({ kind: "fall", who: target.id });
  if (isBeaten(state, teamIn(state, target.team))) events.push({ kind: "beaten", who: target.team });
  return { state, events };
}

export function gainLp(battle: Battle, target: Manifestation, amount: number): BattlePlayed {
  const value = Math.min(maxLp(target), target.lp.value + amount);
  return {
    state: withManifestation(battle, target.id, { lp: { value } }),
    events: [{ kind: "heal", who: target.id, amount: value - target.lp.value }],
  };
}

const inflict: Apply<Manifestation> = (battle, { condition, amount }, _source, target) => {
  const { id, conditions } = target;
  const was = conditions[condition];
  const level = Math.min(CONDITION_LEVEL.max, was + amount);
  return {
    state: withCondition(battle, target, condition, level),
    events: [{ kind: "condition", who: id, condition, amount: level - was }],
  };
};

/** Adds Moves to the source's turn. Outside that turn it adds none, and its event says 0. */
const grantMoves: Apply<null> = (battle, effect, source) => {
  const { id, turn } = teamOf(battle, unitIn(battle, source));
  const amount = turn.key === null || isWaiting(battle.fight, id) ? 0 : effect.amount;
  return {
    state: withTurn(battle, id, { moves: turn.moves + amount }),
    events: [{ kind: "moves", who: source, amount }],
  };
};

/** Moves the target straight away from the source, until it is blocked. With no map, the push is only announced. */
const push: Apply<Manifestation> = (battle, { amount }, source, target) => {
  const { board } = battle;
  const { id: who, space: start } = target;
  const direction = board && nearestSpaces(board.grid, unitIn(battle, source), target);
  if (!direction || !start) return { state: battle, events: [{ kind: "push", who, amount }] };
  let [space, moved] = [start, 0];
  for (const step of straightLine(board.grid, ...direction, amount)) {
    const next = offset(start, step);
    if (isBlocked(battle, target, space, next)) break;
    [space, moved] = [next, moved + 1];
  }
  return { state: withManifestation(battle, who, { space }), events: [{ kind: "push", who, amount: moved }] };
};

export const EFFECTS: Readonly<Record<EffectKind, EffectRow>> = {
  none: { meantFor: "anyone", reads: [], apply: withoutEvents },
  damage: {
    meantFor: "foe",
    reads: ["amount"],
    // Damage of 0 is still a hit, which Hollow makes worse.
    appliesAtZero: true,
    apply: (battle, { amount }, _source, target) => loseLp(battle, target, damageTaken(target, amount), "damage"),
  },
  heal: {
    meantFor: "ally",
    reads: ["amount"],
    apply: (battle, { amount }, _source, target) => gainLp(battle, target, amount),
  },
  condition: { meantFor: "foe", reads: ["condition", "amount"], apply: inflict },
  moves: { meantFor: "user", reads: ["amount"], apply: grantMoves },
  push: { meantFor: "foe", reads: ["amount"], apply: push },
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

/** Applies an effect by its row in the table. Nothing happens to a target that has left the field. */
export function applyEffect(battle: Battle, effect: FlatEffect, source: string, targetId: string): BattlePlayed {
  const row = EFFECTS[effect.kind];
  if (row.meantFor === "user") return row.apply(battle, effect, source, null);
  const target = manifestationIn(battle, targetId);
  return isOnField(target) ? row.apply(battle, effect, source, target) : withoutEvents(battle);
}

function happens({ kind, amount }: FlatEffect): boolean {
  return kind !== "none" && (amount > 0 || EFFECTS[kind].appliesAtZero === true);
}

/** The POWER effect, then the SYNC effect. Two damages are one hit, so that Hollow and passives count once. */
export function effectsOf(payload: Payload, score: Score): FlatEffect[] {
  const power = effectAt(payload.power, score.power);
  const sync = effectAt(payload.sync, score.sync);
  if (power.kind === "damage" && sync.kind === "damage")
    return [{ kind: "damage", condition: power.condition, text: power.text, amount: power.amount + sync.amount }];
  if (!happens(power)) return happens(sync) ? [sync] : [];
  return happens(sync) ? [power, sync] : [power];
}

/** Whether an ability helps its target, and so should be aimed at allies. */
export function helpsAllies({ attack, power, sync }: Payload): boolean {
  return EFFECTS[power.kind].meantFor === "ally" || (!attack && EFFECTS[sync.kind].meantFor === "ally");
}
