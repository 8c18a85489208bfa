import type { Character } from "../../../rules/black-white/character.ts";
import { COLOURS, type Points } from "../../../rules/black-white/energy.ts";
import { powerColour } from "../../../rules/black-white/powers.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import type { Preview } from "../../core/dialogs/prompt.ts";
import { formatList, t } from "../../core/text/translate.ts";
import type { TablePlay } from "../encounter/play.ts";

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

/** The same for a Power that takes only these points, with what the rules have against using it. */
export function previewPowerCost(before: Character, { state, objections }: TablePlay, points: number): Preview {
  const cost = { white: 0, black: 0, [powerColour(before)]: points };
  const { lines, warnings } = previewCost(before, characterIn(state, before.id), cost);
  return { lines, warnings: [...objections.map((reason) => t(`Refusal.${reason}`)), ...warnings] };
}
