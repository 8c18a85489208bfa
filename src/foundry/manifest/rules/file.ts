// House rules as a file to share, which the command's `--rules` reads too.
import yaml from "js-yaml";
import { assertSize, ContentError, describeProblem } from "../../../content/faults.ts";
import { writeHouseRules } from "../../../content/manifest/house-rules.ts";
import { readGivenRules, rulesIn } from "../../../content/manifest/rules-file.ts";
import type { Ruleset, RulesChoice } from "../../../rules/manifest/rulesets.ts";
import { warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";

const MOST_FAULTS = 5;

export function saveRulesFile(choice: RulesChoice): undefined {
  foundry.utils.saveDataToFile(yaml.dump(writeHouseRules(choice)), "application/yaml", "manifest-rules.yaml");
}

/** Null if the file has faults, of which the user is told. `usual` is the ruleset of a file that names none. */
export async function loadRulesFile(file: File, usual: Ruleset): Promise<RulesChoice | null> {
  try {
    assertSize(file.name, file.size);
    const given = rulesIn({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    const choice = readGivenRules(given, { usual });
    ui.notifications.info(t("Rule.loaded"));
    return choice;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    for (const problem of error.problems.slice(0, MOST_FAULTS)) warn(describeProblem(problem, t));
    return null;
  }
}
