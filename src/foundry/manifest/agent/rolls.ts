import { Refusal } from "../../../rules/refusal.ts";
import { readFlag } from "../../core/choices.ts";
import type { ActorRolls } from "../../core/models/actor-rolls.ts";
import { GearModel } from "../../shared/items/models.ts";
import { capture } from "../capture/procedure.ts";
import { newTurn } from "../turns/untracked.ts";
import type { AgentModel } from "./model.ts";
import { useItem } from "./use-item.ts";

export const AGENT_ROLLS: ActorRolls<AgentModel> = {
  // Besides a capture, an Agent rolls nothing of its own but its pool.
  roll: (agent, choices, dialog) =>
    readFlag(choices.capture) ? capture(agent, choices, dialog) : newTurn(agent.parent),
  rollItem: (agent, item, choices, dialog) => {
    const gear: unknown = item.system;
    if (!(gear instanceof GearModel)) throw new Refusal("notRolled");
    return useItem(agent, gear, choices, dialog);
  },
};
