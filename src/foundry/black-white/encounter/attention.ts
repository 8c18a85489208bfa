// The Society's attention at the table: a counter on each of its agents, which commands raise.
import { answersToSociety, ATTENTION, ATTENTION_STEPS, attentionDrawn } from "../../../rules/black-white/attention.ts";
import type { Command } from "../../../rules/black-white/commands.ts";
import { characterIn, type Encounter } from "../../../rules/black-white/state.ts";
import type { Change } from "../../../rules/changes.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { changesToMove, countersOfGame, type GameCounter } from "../../shared/counters/store.ts";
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

/** The attention that a command has drawn, as changes for its receipt. */
export function attentionChanges(command: Command, before: Encounter, after: Encounter): Change[] {
  return before.characters.flatMap((character) => {
    const drawn = attentionDrawn(command, character, characterIn(after, character.id));
    const actor = drawn > 0 ? actorAt(character.id) : null;
    const counter = actor && countersOfGame(actor).find(({ id }) => id === ATTENTION_COUNTER.field);
    return counter ? changesToMove(actor, counter, drawn) : [];
  });
}
