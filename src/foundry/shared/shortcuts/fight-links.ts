// The link [[/fight ...]]{label}, by which a GM sets up a fight from a journal. What it does is loaded on first use.
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { actOnce } from "../../core/double-click.ts";
import { explainRefusal, runOrWarn } from "../../core/text/notices.ts";
import { registerLink } from "./links.ts";

/** The context of `shortcuts/fight-link`: a link that works, or why it does not. */
type FightLinkContext = { readonly fault: string } | { readonly words: string; readonly label: string | null };

export function registerFightLink(): void {
  registerLink("fight", {
    template: "shortcuts/fight-link",
    context: async (_source, words, label): Promise<FightLinkContext | null> => {
      if (!game.user.isGM) return null;
      const { readStagedFight } = await import("../../../lab/staged-fight.ts");
      const read = tryRule(() => readStagedFight(words));
      return read instanceof Refusal ? { fault: explainRefusal(read) } : { words, label };
    },
    click: (anchor) =>
      actOnce(anchor, () =>
        runOrWarn(async () => (await import("../lab/stage.ts")).stageFight(anchor.dataset.fight ?? "")),
      ),
  });
}
