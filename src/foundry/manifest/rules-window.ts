import { resetStats, startedElsewhere } from "../../rules/manifest/fight.ts";
import { postResult } from "../cards/post.ts";
import { confirm } from "../dialogs/confirm.ts";
import { registerSettingsWindow } from "../dialogs/settings-window.ts";
import { modelsOf } from "../documents/lookup.ts";
import { settingOfGame } from "../onboarding/games.ts";
import { attempt } from "../text/notices.ts";
import { t } from "../text/translate.ts";
import { AgentModel } from "./agent.ts";
import { currentRules, rulesPrompt, type Selection, selection } from "./rules-setting.ts";
import { Table } from "./table.ts";

/** A change of ruleset rewrites no stats unasked. One card resets them all, so that one Undo takes it back. */
async function offerReset(): Promise<void> {
  const rules = currentRules();
  const agents = modelsOf(game.actors.contents, AgentModel).filter((agent) => startedElsewhere(agent, rules));
  const [first] = agents;
  const values = { count: agents.length };
  if (!first || !(await confirm(t(`Ruleset.${rules.ruleset}.name`), t("Agent.resetAll", values)))) return;
  await postResult(first, () => {
    const table = new Table(agents.map(({ parent }) => parent));
    const reset = table.battle.agents.reduce((battle, { id }) => resetStats(battle, id), table.battle);
    return { changes: table.changesTo(reset), headline: { key: "Result.allStatsReset", values } };
  });
}

async function save({ ruleset, variants }: Selection): Promise<void> {
  const changed = ruleset !== selection().ruleset;
  await game.settings.set("triptych", "variants", variants);
  await game.settings.set("triptych", "ruleset", ruleset);
  if (changed) await attempt(offerReset);
}

export function registerRulesWindow(): void {
  registerSettingsWindow("manifestWindow", "fa-solid fa-dice", rulesPrompt, save);
  settingOfGame("manifest", "manifestWindow");
}
