import { RANK } from "../../../rules/black-swan/roll.ts";
import { TARGET } from "../../../rules/black-swan/success.ts";
import { within } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { t } from "../../core/text/translate.ts";
import { rankKey } from "../../shared/items/models.ts";
import type { RollLink } from "../../shared/shortcuts/roll-links.ts";

/** `[[/swan]]`, `[[/swan 18]]`, `[[/swan 18 hidden]]`, `[[/swan 18 group]]` or `[[/swan against 3]]`. */
export const LINK: RollLink = {
  command: "swan",
  types: ["hero"],
  read: (words) => {
    const [, target, hidden, group, against] =
      /^(?:(\d+)( hidden)?( group)?|against (\d))$/.exec(words.join(" ")) ?? [];
    if (words.length === 0) return { choices: {}, label: t("Link.open") };
    if (against && within(Number(against), RANK))
      return { choices: { against }, label: t("Link.against", { rank: t(rankKey(Number(against))) }) };
    if (!within(Number(target), TARGET)) throw new Refusal("badSwanLink", { given: words.join(" ") });
    if (group) {
      const call = { target: Number(target), hidden: Boolean(hidden), together: true };
      const run = async (label = ""): Promise<void> =>
        (await import("../group/dialog.ts")).callForRoll({ ...call, label });
      return {
        run,
        label: t(hidden && !game.user.isGM ? "Swan.Group.together" : "Link.group", { target: call.target }),
      };
    }
    const label = t(!hidden ? "Link.number" : game.user.isGM ? "Link.hiddenForGM" : "Link.hidden", {
      target: Number(target),
    });
    return { choices: { target, hidden: Boolean(hidden) }, label };
  },
};
