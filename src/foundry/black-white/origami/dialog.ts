import { ACTIONS, QUALITIES } from "../../../rules/black-white/character.ts";
import { assertCanFold, BALANCE, canPayImbalance, freeUses } from "../../../rules/black-white/origami.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import { whyNotAct } from "../../../rules/black-white/state.ts";
import { type ChoiceControl, choiceControl, translatedOptions } from "../../core/dialogs/controls.ts";
import type { Preview, Prompt } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import type { OrigamiModel } from "../character/items.ts";
import type { CharacterModel } from "../character/model.ts";
import { actionsLeftNow, readEncounter, rulesInForce } from "../encounter/table.ts";
import { readUnfurlChoices, riskOfUnfurling, type UnfurlChoices } from "./choices.ts";
import { oddsOfImbalance } from "./odds.ts";

/** The context of `black-white/unfurl-dialog`. */
interface UnfurlForm {
  /** What the Origami does. Null for one that is being invented, which the next three describe. */
  readonly about: string | null;
  readonly name: string;
  readonly quality: ChoiceControl;
  readonly second: ChoiceControl;
  /** Which action to spend, in a combat. */
  readonly action: ChoiceControl | null;
}

function previewOf(character: CharacterModel, { action }: UnfurlChoices): Preview {
  const { state } = character;
  assertCanFold(state);
  const dice = riskOfUnfurling(character);
  const warnings = whyNotAct(readEncounter([state.id]), state.id, [action]).map((reason) => t(`Refusal.${reason}`));
  if (rulesInForce().origamiUses === "roll")
    return { summary: t("Origami.unfurlsFree"), lines: [t("Origami.eachRoll", { count: freeUses(state) })], warnings };
  if (dice === null)
    return { summary: t("Origami.free"), lines: [t("Origami.freeLeft", { count: freeUses(state) - 1 })], warnings };
  return {
    summary: t("Origami.risk"),
    dice: Array.from({ length: dice }, () => ({ sides: SIDES, source: "white" })),
    lines: [t(canPayImbalance(state) ? "Origami.riskCost" : "Origami.riskUnpayable", { balance: BALANCE })],
    warnings,
  };
}

/** The dialog for unfurling an Origami. With no `origami`, it also asks for the name and Qualities of a new one. */
export function unfurlPrompt(
  character: CharacterModel,
  origami: OrigamiModel | null,
  initial: UnfurlChoices,
): Prompt<UnfurlChoices, UnfurlForm> {
  return {
    game: "black-white",
    title: origami ? t("Origami.unfurlTitle", { name: origami.parent.name }) : t("Origami.invent"),
    template: "black-white/unfurl-dialog",
    button: t("Origami.unfurl"),
    initial,
    read: (raw) => readUnfurlChoices(character, raw),
    form: ({ action, name, quality, second }) => ({
      about: origami?.describe() ?? null,
      name,
      quality: choiceControl("quality", t("Challenge.quality"), translatedOptions(QUALITIES, "Quality"), quality),
      second: choiceControl(
        "second",
        t("Origami.second"),
        translatedOptions(["none", ...QUALITIES], "Quality"),
        second,
      ),
      action:
        actionsLeftNow(character) &&
        choiceControl("action", t("Origami.action"), translatedOptions(ACTIONS, "Action"), action),
    }),
    preview: (choices) => previewOf(character, choices),
    odds: () => oddsOfImbalance(riskOfUnfurling(character)),
  };
}
