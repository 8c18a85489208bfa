import type { Character } from "../../../rules/black-white/character.ts";
import { COLOURS, type Points } from "../../../rules/black-white/energy.ts";
import type { Preview } from "../../core/dialogs/prompt.ts";
import { formatList, t } from "../../core/text/translate.ts";

/** What spending does to the meter, with a warning before a slot is scratched. */
export function previewCost(
  before: Character,
  after: Character,
  cost: Points,
): Required<Pick<Preview, "lines" | "warnings">> {
  const spent = COLOURS.filter((colour) => cost[colour] > 0).map((colour) =>
    t(`Energy.${colour}`, { count: cost[colour] }),
  );
  const { white, black, triangles, scratched } = after.energy;
  return {
    lines: spent.length > 0 ? [t("Challenge.cost", { spent: formatList(spent), white, black, count: triangles })] : [],
    warnings: scratched > before.energy.scratched ? [t("Challenge.scratchWarning")] : [],
  };
}
