import { same } from "../../../rules/changes.ts";
import { hasOtherRulesetsStats } from "../../../rules/manifest/fight.ts";
import { confirm } from "../../core/dialogs/confirm.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { runAction } from "../../core/run-roll.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { AgentModel } from "../agent/model.ts";
import { Table } from "../battle/table.ts";
import { rulesPrompt } from "./dialog.ts";
import { choiceOf, type RulesDraft } from "./draft.ts";
import { currentRules, saveRules } from "./setting.ts";

/** Asks whether to reset the Agents whose stats are from another ruleset. One card, with one Undo, resets them all. */
async function offerReset(): Promise<void> {
  const rules = currentRules();
  const agents = modelsOf(game.actors.contents, AgentModel).filter(({ _source }) =>
    hasOtherRulesetsStats(_source, rules),
  );
  const [first] = agents;
  const values = { count: agents.length };
  if (!first || !(await confirm(t(`Ruleset.${rules.ruleset}.name`), t("Agent.resetAll", values)))) return;
  await runAction(first, () => ({
    changes: new Table(agents.map(({ parent }) => parent)).playForEach("resetStats"),
    headline: { key: "Result.allStatsReset", values },
  }));
}

async function save(draft: RulesDraft): Promise<void> {
  const { startingStats } = currentRules();
  await saveRules(choiceOf(draft));
  if (!same(startingStats, currentRules().startingStats)) await runOrWarn(offerReset);
}

export async function editRules(): Promise<void> {
  const draft = await ask(rulesPrompt());
  if (draft) await save(draft);
}
