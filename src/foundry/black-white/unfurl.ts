import { type Character, QUALITIES, type Quality } from "../../rules/black-white/character.ts";
import {
  assertCanFold,
  BALANCE,
  canPayImbalance,
  freeUses,
  imbalanceDice,
  keepsBalance,
  unfurl,
} from "../../rules/black-white/origami.ts";
import { SIDES } from "../../rules/black-white/outcome.ts";
import { type Action, ACTIONS, actionsLeft, takeActions } from "../../rules/black-white/turn.ts";
import { type Change, changesBetween } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { selectedAudience } from "../cards/audience.ts";
import { post, postResult, throwDice } from "../cards/post.ts";
import { choice, terms } from "../dialogs/controls.ts";
import { ask, type Preview } from "../dialogs/prompt.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { oneOf, typedText } from "../models/choices.ts";
import { t } from "../text/translate.ts";
import { oddsOfImbalance } from "./challenge-odds.ts";
import { ChallengeRoll } from "./challenge-roll.ts";
import type { CharacterModel } from "./characters.ts";
import { OrigamiModel, suggestOrigami } from "./items.ts";
import { clockOf } from "./lookup.ts";

interface Unfurling {
  readonly action: Action;
  /** Of an Origami that is invented on the spot. */
  readonly name: string;
  readonly quality: Quality;
  readonly second: Quality | "none";
}

function read({ state, parent }: CharacterModel, raw: RawChoices): Unfurling {
  // The defensive action is the usual one to give up, since it leaves the new blade free to strike.
  const usual = actionsLeft(state.turn, clockOf(parent).turn).at(-1) ?? "defensive";
  return {
    action: oneOf(ACTIONS, raw.action, usual),
    name: typedText(raw.name),
    quality: oneOf(QUALITIES, raw.quality, "offensive"),
    second: oneOf(["none", ...QUALITIES], raw.second, "none"),
  };
}

function preview({ state, parent }: CharacterModel, { action }: Unfurling): Preview {
  assertCanFold(state);
  const dice = imbalanceDice(state);
  const warnings = actionsLeft(state.turn, clockOf(parent).turn).includes(action)
    ? []
    : [t(`Challenge.actionUsed.${action}`)];
  if (dice === null)
    return { summary: t("Origami.free"), lines: [t("Origami.freeLeft", { count: freeUses(state) - 1 })], warnings };
  return {
    summary: t("Origami.risk"),
    dice: Array.from({ length: dice }, () => ({ sides: SIDES, source: "white" })),
    lines: [t(canPayImbalance(state) ? "Origami.riskCost" : "Origami.riskUnpayable", { balance: BALANCE })],
    warnings,
  };
}

function askUnfurling(
  character: CharacterModel,
  origami: OrigamiModel | null,
  initial: Unfurling,
): Promise<Unfurling | null> {
  return ask({
    game: "black-white",
    title: origami ? t("Origami.unfurlTitle", { name: origami.parent.name }) : t("Origami.invent"),
    template: "black-white/unfurl-dialog",
    button: t("Origami.unfurl"),
    initial,
    read: (raw) => read(character, raw),
    form: ({ action, name, quality, second }) => ({
      about: origami?.describe(),
      name,
      quality: choice("quality", t("Challenge.quality"), terms(QUALITIES, "Quality"), quality),
      second: choice("second", t("Origami.second"), terms(["none", ...QUALITIES], "Quality"), second),
      action: clockOf(character.parent).turn && choice("action", t("Origami.action"), terms(ACTIONS, "Action"), action),
    }),
    preview: (choices) => preview(character, choices),
    odds: () => oddsOfImbalance(imbalanceDice(character.state)),
  });
}

/** Whoever fails Risk imbalance and cannot pay has used the action, and unfurls nothing. */
export function afterImbalance(state: Character, origami: string, faces: readonly number[]): Character {
  assertCanFold(state);
  return keepsBalance(faces) || canPayImbalance(state) ? unfurl(state, origami, faces) : state;
}

async function unfurlNow(character: CharacterModel, { parent: item }: OrigamiModel, action: Action): Rolled {
  const id = item.id ?? "";
  const changesTo = (after: Character): Change[] => {
    const turn = takeActions(after.turn, clockOf(character.parent).turn, [action]);
    return changesBetween([character.state], [{ ...after, turn }]);
  };
  const dice = imbalanceDice(character.state);
  if (dice === null) {
    return postResult(character, () => {
      const { state, parent } = character;
      assertCanFold(state);
      if (freeUses(state) === 0) throw new Refusal("noFreeUse");
      const headline = { key: "Result.unfurls", values: { name: parent.name, origami: item.name } };
      return { changes: changesTo(unfurl(state, id, [])), headline };
    });
  }

  const audience = selectedAudience();
  const roll = await throwDice(ChallengeRoll.of(dice > 0 ? [{ source: "white", amount: dice }] : []), audience);
  return post(() => {
    const { state } = character;
    const after = afterImbalance(
      state,
      id,
      roll.faces.map(({ face }) => face),
    );
    const system = { origami: { id, name: item.name }, deferred: audience.blind, unpaid: after === state };
    const changes = changesTo(audience.blind ? state : after);
    return { type: "imbalance", actor: character.parent, audience, roll, system, changes };
  });
}

export async function unfurlOrigami(
  character: CharacterModel,
  origami: OrigamiModel,
  raw: RawChoices,
  dialog: boolean,
): Rolled {
  // A free use outside a combat leaves nothing to choose.
  const asks = imbalanceDice(character.state) !== null || clockOf(character.parent).turn !== "";
  const initial = read(character, raw);
  const choices = dialog && asks ? await askUnfurling(character, origami, initial) : initial;
  return choices && unfurlNow(character, origami, choices.action);
}

/** Makes a new Origami, named after the character's keyword to begin with, and unfurls it. */
export async function inventOrigami(character: CharacterModel, keyword: string): Rolled {
  // It refuses whoever cannot fold, before anything is asked.
  imbalanceDice(character.state);
  const suggested = suggestOrigami(keyword);
  const choices = await askUnfurling(character, null, read(character, { name: suggested }));
  if (!choices) return null;
  const { action, name, quality, second } = choices;
  const data = { name: name || suggested, type: "origami" as const, system: { quality, second } };
  const system: unknown = (await Item.implementation.create(data, { parent: character.parent }))?.system;
  return system instanceof OrigamiModel ? unfurlNow(character, system, action) : null;
}
