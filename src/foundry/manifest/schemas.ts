import {
  ABILITY_KINDS,
  AMOUNT,
  type EffectKind,
  PASSIVE_KINDS,
  RECEIVERS,
  SPACES,
  TARGETS,
  TRIGGERS,
} from "../../rules/manifest/ability.ts";
import { maxLp } from "../../rules/manifest/battle.ts";
import { UNSPENT_LEVELS, WEIGHT } from "../../rules/manifest/campaign.ts";
import { CONDITION_LEVEL, CONDITIONS } from "../../rules/manifest/conditions.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { HOUSE_NUMBERS, STAT } from "../../rules/manifest/house-rules.ts";
import { LEVEL } from "../../rules/manifest/power-roll.ts";
import { rulesFor, SCORINGS } from "../../rules/manifest/rulesets.ts";
import { BETWEEN_TURNS, type PoolDie, SHIELD } from "../../rules/manifest/state.ts";
import { keysOf, tabulate } from "../../rules/numbers.ts";
import { cardSchema, partsField } from "../core/cards/schemas.ts";
import {
  actorTexts,
  choiceField,
  countsField,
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
export const BOOKKEEPING = ["fight", "benched", "captured", "stored", "reacted", "turn.resumed", "turn.poolRolled"];

const COUNT = { min: 0, max: 9999 };
const SCALE = { min: -AMOUNT.max, max: AMOUNT.max };
/** Under the most generous house rules. */
const MOST_LP = maxLp(
  tabulate(keysOf(HOUSE_NUMBERS), (key) => HOUSE_NUMBERS[key].max),
  { bond: LEVEL.max, tier: LEVEL.max },
);

function statsField() {
  return groupField(tabulate(EMOTIONS, (emotion) => wholeField(STAT, rulesFor(1).startingStats[emotion])));
}

function notedStatField() {
  return new NumberField({ required: true, nullable: true, integer: true, ...STAT, initial: null });
}

function turnField() {
  return groupField({
    key: idField(),
    moves: wholeField(COUNT, BETWEEN_TURNS.moves),
    actions: wholeField(COUNT, BETWEEN_TURNS.actions),
    pool: listField(recordField<PoolDie>()),
    poolRolled: flagField(),
    acted: listField(textField()),
    movesFrom: listField(textField()),
    resumed: flagField(),
  });
}

function scaledFields(kind: EffectKind) {
  return {
    ...effectFields(kind, RECEIVERS),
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

/** Where and when an ability, an item or a capture was used: a scene's id, and the keys of a fight and a turn. */
function useFields() {
  return { scene: idField(), fight: idField(), turn: idField() };
}

export function agentSchema() {
  return {
    stats: statsField(),
    /** The uuids of its Manifestations, those in storage too. They do not name their Agent, so the two can never disagree. */
    team: listField(textField()),
    unspentLevels: wholeField(UNSPENT_LEVELS),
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
    weight: wholeField(WEIGHT),
    /** Capped at its most on creation, so that one made without LP starts full. */
    lp: groupField({ value: wholeField({ min: 0, max: MOST_LP }, MOST_LP) }),
    shield: wholeField(SHIELD),
    conditions: countsField(CONDITION_LEVEL, CONDITIONS),
    benched: flagField(),
    captured: flagField(),
    /** Whether its Agent keeps it in storage. */
    stored: flagField(),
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
    range: wholeField(SPACES, 1),
    burst: wholeField(SPACES),
    line: flagField(),
    targets: wholeField(TARGETS),
    power: effectField("damage"),
    sync: effectField("none"),
    passive: groupField({
      kind: choiceField(PASSIVE_KINDS, "Ability.Passive", "power"),
      amount: wholeField(AMOUNT, 1),
    }),
    trigger: choiceField(TRIGGERS, "Ability.Trigger", "hit"),
    reaction: groupField({
      ...effectFields("damage"),
      to: choiceField(RECEIVERS, "Effect.ReactionTo", "target"),
      amount: wholeField(AMOUNT, 1),
    }),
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
    burst: wholeField(SPACES),
    line: flagField(),
    /** The ability's `targets`, since on a card those are the ones aimed at. */
    mostTargets: wholeField(TARGETS),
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

export function captureSchema() {
  return {
    ...cardSchema(),
    ...useFields(),
    dice: listField(groupField({ face: wholeField(COUNT), sides: wholeField(COUNT) })),
    /** Whether its user knew that the target had too many LP, and went on. */
    atAnyLp: flagField(),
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
