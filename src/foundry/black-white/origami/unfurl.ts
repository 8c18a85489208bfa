import type { Command } from "../../../rules/black-white/commands.ts";
import type { Encounter } from "../../../rules/black-white/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type CardDraft, resultDraft } from "../../core/cards/post.ts";
import type { RawChoices } from "../../core/choices.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { refOf } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type RollPlan, type RollProcedure, runRoll, type Thrown } from "../../core/run-roll.ts";
import { ChallengeRoll } from "../challenge/challenge-roll.ts";
import { OrigamiModel, suggestOrigami } from "../character/items.ts";
import { CharacterModel } from "../character/model.ts";
import { blockingObjections, playAtTable } from "../encounter/play.ts";
import { actionsLeftNow, readEncounter } from "../encounter/table.ts";
import { readUnfurlChoices, riskOfUnfurling, type UnfurlChoices } from "./choices.ts";
import { unfurlPrompt } from "./dialog.ts";

interface UnfurlPlan extends RollPlan {
  readonly encounter: Encounter;
  readonly command: Command<"unfurl">;
  /** How many dice Risk imbalance takes. Null for a free use. */
  readonly risk: number | null;
}

function planUnfurl(character: CharacterModel, origami: string, { action }: UnfurlChoices): UnfurlPlan {
  const who = character.parent.uuid;
  const encounter = readEncounter([who]);
  const command: Command<"unfurl"> = { kind: "unfurl", who, origami, action, blind: false, faces: [] };
  const risk = riskOfUnfurling(character);
  return { encounter, command, risk, objections: blockingObjections(encounter, command) };
}

function draft(
  character: CharacterModel,
  name: string,
  plan: UnfurlPlan,
  { rolls: [roll], audience }: Thrown<ChallengeRoll>,
): CardDraft {
  const { encounter, command, risk } = plan;
  if (!roll && risk !== null) throw new Refusal("noFreeUse");
  const faces = roll?.faces.map(({ face }) => face) ?? [];
  const { changes } = playAtTable({ ...command, faces, blind: audience.blind }, encounter);
  const headline = {
    key: "Result.unfurls",
    actors: { name: refOf(character.parent) },
    values: { origami: name },
  } as const;
  if (!roll) return resultDraft(character, { changes, headline });
  const unpaid = playAtTable({ ...command, faces }, encounter).events.some(({ kind }) => kind === "staysFolded");
  const system = { origami: { id: command.origami, name }, deferred: audience.blind, unpaid };
  return { type: "imbalance", actor: character.parent, changes, system };
}

export function unfurlOrigami(
  character: CharacterModel,
  origami: OrigamiModel,
  raw: RawChoices,
  dialog: boolean,
): RollResult {
  const { id, name } = origami.parent;
  const procedure: RollProcedure<UnfurlChoices, UnfurlPlan, ChallengeRoll> = {
    read: (given) => readUnfurlChoices(character, given),
    // A free use outside a combat leaves nothing to choose.
    prompt: (initial) =>
      riskOfUnfurling(character) !== null || actionsLeftNow(character)
        ? unfurlPrompt(character, origami, initial)
        : null,
    plan: (choices) => planUnfurl(character, id ?? "", choices),
    dice: ({ risk }) => (risk === null ? null : ChallengeRoll.ofRisk(risk)),
    draft: (plan, thrown) => draft(character, name, plan, thrown),
  };
  return runRoll(procedure, raw, dialog);
}

/** Makes a new Origami, named after the character's keyword to begin with, and unfurls it. */
export async function inventOrigami(character: CharacterModel, keyword: string): RollResult {
  // Whoever cannot unfurl is refused before being asked for a name.
  riskOfUnfurling(character);
  const suggested = suggestOrigami(keyword);
  const choices = await ask(unfurlPrompt(character, null, readUnfurlChoices(character, { name: suggested })));
  if (!choices) return null;
  const { action, name, quality, second } = choices;
  const data = { name: name || suggested, type: "origami" as const, system: { quality, second } };
  const system: unknown = (await Item.implementation.create(data, { parent: character.parent }))?.system;
  return system instanceof OrigamiModel ? unfurlOrigami(character, system, { action, override: true }, false) : null;
}
