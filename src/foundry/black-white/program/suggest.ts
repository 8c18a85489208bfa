// Suggest opens the dialog of the bot's next step with its choices made, so that the odds say why. Loaded when asked for.
import { botAt } from "../../../bots/black-white/levels.ts";
import { refAt } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import { characterAt } from "../encounter/table.ts";
import { choicesFor } from "./choices.ts";
import { asSeenBy, encounterIn } from "./field.ts";

export async function suggestStep(who: string, combat: Combat.Implementation): Promise<void> {
  const character = characterAt(who);
  const command = botAt("hard").choose(asSeenBy(who, encounterIn(combat)), who);
  const origami = command?.kind === "unfurl" && character.parent.items.get(command.origami);
  if (command?.kind === "challenge") await character.roll(choicesFor(command));
  else if (origami) await character.rollItem(origami, { action: command.action }, true);
  else if (command?.kind === "exorcise")
    ui.notifications?.info(t("Suggest.exorcise", { name: refAt(command.target).name }));
  else ui.notifications?.info(t(command ? "Suggest.regain" : "Suggest.end"));
}
