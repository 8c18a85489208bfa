import {
  ABILITY_KINDS,
  AMOUNT,
  CONDITION_LEVEL,
  CONDITIONS,
  type EffectKind,
  PASSIVE_KINDS,
} from "../../rules/manifest/ability.ts";
import { maxLp } from "../../rules/manifest/battle.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { LEVEL } from "../../rules/manifest/power-roll.ts";
import { rulesFor, SCORINGS, STAT } from "../../rules/manifest/rulesets.ts";
import { ACTIONS, MOVES, type PoolDie } from "../../rules/manifest/state.ts";
import { tabulate } from "../../rules/numbers.ts";
import { cardSchema, partsField } from "../core/cards/schemas.ts";
import {
  actorTexts,
  choiceField,
  flagField,
  groupField,
  idField,
  itemTexts,
  listField,
  optionalChoiceField,
  recordField,
  textField,
  wholeField,
} from "../core/models/fields.ts";
import { countersField } from "../shared/counters/schemas.ts";
import { effectFields } from "../shared/items/schemas.ts";

const { NumberField } = foundry.data.fields;
/** The fields of a team or a Manifestation that a card does not list. */
export const BOOKKEEPING = ["fight", "benched", "reacted", "turn.resumed", "turn.poolRolled"];

const COUNT = { min: 0, max: 9999 };
const SCALE = { min: -AMOUNT.max, max: AMOUNT.max };
const SQUARES = { min: 0, max: 30 };
const MOST_LP = maxLp({ bond: LEVEL.max, tier: LEVEL.max });

function statsField() {
  return groupField(tabulate(EMOTIONS, (emotion) => wholeField(STAT, rulesFor(1).startingStats[emotion])));
}

function notedStatField() {
  return new NumberField({ required: true, nullable: true, integer: true, ...STAT, initial: null });
}

function turnField() {
  return groupField({
    key: idField(),
    moves: wholeField(COUNT, MOVES),
    actions: wholeField(COUNT, ACTIONS),
    pool: listField(recordField<PoolDie>()),
    poolRolled: flagField(),
    acted: listField(textField()),
    movesFrom: listField(textField()),
    resumed: flagField(),
  });
}

function scaledFields(kind: EffectKind) {
  return {
    ...effectFields(kind),
    base: wholeField(SCALE),
    perPoint: new NumberField({ required: true, nullable: false, ...AMOUNT, initial: 1 }),
  };
}

function effectField(kind: EffectKind) {
  const otherNumbers = () =>
    groupField({
      base: new NumberField({ required: true, nullable: true, integer: true, ...SCALE, initial: null }),
      perPoint: new NumberField({ required: true, nullable: true, ...AMOUNT, initial: null }),
    });
  return groupField({
    ...scaledFields(kind),
    ruleset1: otherNumbers(),
    ruleset2: otherNumbers(),
    ruleset3: otherNumbers(),
  });
}

/** Where and when an ability or an item was used: a scene's id, and the keys of a fight and a turn. */
function useFields() {
  return { scene: idField(), fight: idField(), turn: idField() };
}

export function agentSchema() {
  return {
    stats: statsField(),
    /** The uuids of its Manifestations. They do not name their Agent, so the two can never disagree. */
    team: listField(textField()),
    turn: turnField(),
    fight: groupField({
      key: idField(),
      round: wholeField(COUNT),
      stats: groupField(tabulate(EMOTIONS, notedStatField)),
      /** The points that were spent beyond the Agent's own, out of what Active Effects add. */
      borrowed: groupField(tabulate(EMOTIONS, () => wholeField(STAT))),
    }),
    counters: countersField(),
    ...actorTexts(),
  };
}

export function manifestationSchema() {
  return {
    emotion: choiceField(EMOTIONS, "Emotion", "anger"),
    tier: wholeField(LEVEL),
    bond: wholeField(LEVEL),
    /** Capped at Bond x Tier on creation, so that one made without LP starts full. */
    lp: groupField({ value: wholeField({ min: 0, max: MOST_LP }, MOST_LP) }),
    conditions: groupField(tabulate(CONDITIONS, () => wholeField(CONDITION_LEVEL))),
    benched: flagField(),
    reacted: flagField(),
    /** Read only while it holds the turn of a side's wild Manifestations. */
    turn: turnField(),
    fight: groupField({
      key: idField(),
      round: wholeField(COUNT),
      /** The LP that the dead status took, and gives back if it is taken off. */
      lpSetAside: wholeField({ min: 0, max: MOST_LP }),
    }),
    counters: countersField(),
    ...actorTexts(),
  };
}

export function abilitySchema() {
  return {
    kind: choiceField(ABILITY_KINDS, "Ability.Kind", "attack"),
    range: wholeField(SQUARES, 1),
    burst: wholeField(SQUARES),
    power: effectField("damage"),
    sync: effectField("none"),
    passive: groupField({
      kind: choiceField(PASSIVE_KINDS, "Ability.Passive", "power"),
      amount: wholeField(AMOUNT, 1),
    }),
    reaction: groupField({ ...effectFields("damage"), amount: wholeField(AMOUNT, 1) }),
    ...itemTexts(),
  };
}

export function powerRollSchema() {
  return {
    ...cardSchema(),
    ...useFields(),
    /** The ability's name, or null for a bare Power Roll. */
    ability: idField(),
    emotion: choiceField(EMOTIONS, "Emotion", "anger"),
    range: wholeField(COUNT),
    burst: wholeField(SQUARES),
    mayBoost: flagField(),
    payload: groupField({
      attack: flagField(),
      power: groupField(scaledFields("none")),
      sync: groupField(scaledFields("none")),
    }),
    /** Every die and what it counted for. Invested dice were thrown with the pool, so their card has no Roll. */
    dice: listField(
      groupField({ face: wholeField(COUNT), sides: wholeField(COUNT), power: flagField(), sync: flagField() }),
    ),
    scoring: optionalChoiceField(SCORINGS),
    tally: groupField({ power: partsField(), sync: partsField() }),
    boost: groupField({ power: wholeField(STAT), sync: wholeField(STAT) }),
  };
}

export function itemUseSchema() {
  return {
    ...cardSchema(),
    item: textField(),
    ...useFields(),
    effect: groupField({ ...effectFields("none"), amount: wholeField(AMOUNT) }),
  };
}
