// The Society's attention at the table: a counter on each of its agents, which commands raise.
import { answersToSociety, ATTENTION, ATTENTION_STEPS } from "../../../rules/black-white/attention.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { t } from "../../core/text/translate.ts";
import type { GameCounter } from "../../shared/counters/store.ts";
import { SoulAgentModel } from "../character/model.ts";

export const ATTENTION_COUNTER: GameCounter = {
  field: "attention",
  isOn: (actor) => {
    const system: unknown = actor.system;
    const isAgent = system instanceof SoulAgentModel && !system.antagonist && answersToSociety(system.state);
    return isAgent && game.settings.get("triptych", "attention");
  },
  describe: () => ({
    name: t("Attention.name"),
    max: ATTENTION.max,
    secret: true,
    steps: keysOf(ATTENTION_STEPS).map((step) => ({ at: ATTENTION_STEPS[step], label: t(`Attention.Step.${step}`) })),
  }),
};
