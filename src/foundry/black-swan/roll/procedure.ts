import { iconPath } from "../../../content/appearance.ts";
import { BLACK_SWAN } from "../../../content/games/black-swan.ts";
import type { RaisedValue } from "../../../rules/black-swan/luck.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardDraft } from "../../core/cards/post.ts";
import type { RawChoices } from "../../core/choices.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { effectNotes } from "../../core/effects/notes.ts";
import type { ActorRolls, RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll } from "../../core/run-roll.ts";
import { t } from "../../core/text/translate.ts";
import { rankKey } from "../../shared/items/models.ts";
import type { GroupCard } from "../group/card-model.ts";
import type { HeroModel } from "../hero/model.ts";
import {
  modifierOf,
  readSwanChoices,
  rerollValueOf,
  rerollValueParts,
  startingValue,
  type SwanChoices,
} from "./choices.ts";
import { swanPrompt } from "./dialog.ts";
import { presets } from "./presets.ts";
import { SwanRoll } from "./swan-roll.ts";

interface SwanPlan extends RollPlan {
  readonly choices: SwanChoices;
  readonly raised: RaisedValue;
}

/** A difficulty answers an opposed roll, at a rank of its own. */
export function rollDifficulty(actor: Actor.Implementation, answers: string | null, rank: number): RollResult {
  const edge = [{ source: "rank", amount: rank, term: rankKey(rank) }];
  const system = { kind: "opposed", difficulty: true, follows: answers, edge };
  const ref = { ...refOf(actor), img: iconPath(BLACK_SWAN.pictures[0]) };
  const procedure: RollProcedure<number, RollPlan, SwanRoll> = {
    read: () => rank,
    prompt: () => null,
    plan: () => ({ objections: [] }),
    dice: () => SwanRoll.of(rank),
    draft: () => ({ type: "swan", actor, ref, alias: t("Swan.difficulty"), changes: [], system }),
  };
  return runRoll(procedure, {}, false);
}

function draft(hero: HeroModel, { choices, raised }: SwanPlan): CardDraft {
  const { skill, boons, kind, target, hidden, answers, group } = choices;
  return {
    type: "swan",
    actor: hero.parent,
    changes: sourceChanges([hero.state, ...boons.map(({ state }) => state)], [raised.hero, ...raised.boons]),
    system: {
      kind,
      target,
      hidden,
      skill: skill?.parent.name ?? "",
      preset: presets().find((preset) => preset.target === target)?.name ?? "",
      edge: rerollValueParts(hero, raised, choices),
      effects: effectNotes(hero, ["bonus.rerollValue", "bonus.total"]),
      follows: (answers ?? group)?.id ?? null,
    },
  };
}

function assertMayRollIn(group: GroupCard, { uuid, name }: Actor.Implementation): void {
  if (!group.targets.some((member) => member.uuid === uuid)) throw new Refusal("notInGroup", { name });
  if (group.rollOf(uuid)) throw new Refusal("rolledInGroup", { name });
}

async function rollSwan(hero: HeroModel, raw: RawChoices, dialog: boolean): RollResult {
  let against: number | null = null;
  const procedure: RollProcedure<SwanChoices, SwanPlan, SwanRoll> = {
    read: (given) => readSwanChoices(hero, given),
    prompt: (initial) => swanPrompt(hero, initial),
    plan: (choices) => {
      if (choices.answers?.isUndone) throw new Refusal("cardUndone");
      if (choices.group) assertMayRollIn(choices.group, hero.parent);
      against = choices.kind === "opposed" ? choices.against : null;
      return { choices, raised: rerollValueOf(hero, choices), objections: [] };
    },
    dice: ({ choices, raised }) => SwanRoll.of(startingValue(hero, choices), raised.value, modifierOf(hero, choices)),
    draft: (plan) => draft(hero, plan),
  };
  const message = await runRoll(procedure, raw, dialog);
  if (message && against !== null) await rollDifficulty(hero.parent, message.id, against);
  return message;
}

export const HERO_ROLLS: ActorRolls<HeroModel> = {
  roll: rollSwan,
  rollItem: (hero, { id, type }, choices, dialog) =>
    rollSwan(hero, type === "gear" ? { ...choices, boons: [id] } : { ...choices, skill: id }, dialog),
};
