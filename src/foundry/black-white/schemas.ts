import { BUDGET, CAP, RATING } from "../../rules/black-white/advancement.ts";
import { ATTENTION } from "../../rules/black-white/attention.ts";
import {
  CORPOREALITY,
  type Fortress,
  type PowerParts,
  POWERS,
  QUALITIES,
  SPIRIT_KINDS,
  type StandingDefence,
  VULNERABLE,
} from "../../rules/black-white/character.ts";
import { FACTIONS, SLOTS, startingEnergy, TRIANGLES } from "../../rules/black-white/energy.ts";
import { INTENTS } from "../../rules/black-white/intent.ts";
import { POWER_COST, POWER_LEVELS } from "../../rules/black-white/powers.ts";
import type { AttackTime } from "../../rules/black-white/state.ts";
import { tabulate } from "../../rules/numbers.ts";
import { cardSchema, partsField } from "../core/cards/schemas.ts";
import type { ActorRef } from "../core/documents/lookup.ts";
import {
  actorTexts,
  antagonistFields,
  choiceField,
  flagField,
  groupField,
  idField,
  itemTexts,
  listField,
  optionalChoiceField,
  optionalRecordField,
  recordField,
  textField,
  wholeField,
} from "../core/models/fields.ts";
import { countersField } from "../shared/counters/schemas.ts";
import type { Step } from "../shared/program/schemas.ts";
import type { StoredAttack } from "./volley/stored.ts";

const POINTS = { min: 0, max: SLOTS.max };
const COUNT = { min: 0, max: 99 };
export const MOST_CORPOREALITY = { ...COUNT, min: 1 };

function characterFields() {
  const start = startingEnergy("society");
  return {
    age: textField(),
    gender: textField(),
    ...antagonistFields(),
    budget: wholeField(BUDGET),
    cap: wholeField(CAP),
    qualities: groupField(tabulate(QUALITIES, () => wholeField(RATING, 2))),
    energy: groupField({
      white: wholeField(POINTS, start.white),
      black: wholeField(POINTS, start.black),
      triangles: wholeField({ min: 0, max: TRIANGLES - 1 }),
      scratched: wholeField(POINTS),
      slots: wholeField(SLOTS, start.slots),
    }),
    wounds: wholeField({ min: 0, max: VULNERABLE }),
    whispering: flagField(),
    turn: groupField({ key: idField(), offensive: flagField(), defensive: flagField() }),
    fight: groupField({ key: idField(), round: wholeField({ min: 0, max: Number.MAX_SAFE_INTEGER }) }),
    defences: listField(recordField<StandingDefence>()),
    fortress: optionalRecordField<Fortress>(),
    counters: countersField(),
    ...actorTexts(),
  };
}

export function soulAgentSchema() {
  return {
    faction: choiceField(FACTIONS, "Faction", "society"),
    keyword: textField(),
    ...characterFields(),
    attention: wholeField(ATTENTION),
    absorbed: wholeField(COUNT),
    dead: flagField(),
    paper: flagField(true),
    origami: groupField({ unfurled: idField(), uses: wholeField(COUNT) }),
  };
}

export function spiritSchema() {
  return {
    kind: choiceField(SPIRIT_KINDS, "SpiritKind", "ordinary"),
    ...characterFields(),
    corporeality: groupField({
      value: wholeField(COUNT, CORPOREALITY),
      max: wholeField(MOST_CORPOREALITY, CORPOREALITY),
    }),
    exorcised: flagField(),
  };
}

function optionalQuality() {
  return choiceField(["none", ...QUALITIES], "Quality", "none");
}

export function origamiSchema() {
  return {
    quality: choiceField(QUALITIES, "Quality", "offensive"),
    second: optionalQuality(),
    ...itemTexts(),
  };
}

export function powerSchema() {
  return {
    kind: choiceField([...POWERS, "own"], "Power.Name", "talons"),
    // The parts of a GM's own Power. The game's eight ignore them.
    quality: optionalQuality(),
    second: optionalQuality(),
    against: optionalQuality(),
    againstSecond: optionalQuality(),
    levels: wholeField(POWER_LEVELS),
    cost: wholeField(POWER_COST, 1),
    ...itemTexts(),
  };
}

export function challengeSchema() {
  return {
    ...cardSchema(),
    qualities: listField(choiceField(QUALITIES, "Quality", "offensive")),
    intent: choiceField(INTENTS, "Intent", "other"),
    /** The names of the Skill and of the Origami or Power, as they were. */
    skill: textField(),
    technique: textField(),
    /** One of the game's Powers, or the parts of a GM's own. */
    power: optionalChoiceField(POWERS),
    ownPower: optionalRecordField<PowerParts>(),
    talons: flagField(),
    full: flagField(),
    /** For a Void Skill, which has no roll. */
    voidSuccess: flagField(),
    gathered: partsField(),
    bonus: partsField(),
    descriptors: listField(textField()),
    mayKill: flagField(),
    kill: flagField(),
    /** Whom a defence shields, if not its roller. */
    protects: optionalRecordField<ActorRef>(),
    /** When an attack was rolled, which decides the defences that it meets. */
    time: optionalRecordField<AttackTime>(),
    /** Whether it was rolled blind, so that what the dice do to the roller waits for a GM. */
    deferred: flagField(),
  };
}

export function mobSchema() {
  return {
    ...cardSchema(),
    intent: choiceField(INTENTS, "Intent", "other"),
    /** One for each member. */
    steps: listField(recordField<Step>()),
    attacks: listField(recordField<StoredAttack>()),
  };
}

export function imbalanceSchema() {
  return {
    ...cardSchema(),
    origami: groupField({ id: textField(), name: textField() }),
    deferred: flagField(),
    unpaid: flagField(),
  };
}

export function devourSchema() {
  return {
    ...cardSchema(),
    /** On the victim's card, the White that it gives up. */
    amount: wholeField(POINTS),
  };
}
