import type { Command } from "../../../rules/manifest/commands.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { runAction } from "../../core/run-roll.ts";
import type { StoredText } from "../../core/text/translate.ts";
import { resultOf } from "../battle/events.ts";
import { Table } from "../battle/table.ts";
import { AgentModel } from "./model.ts";

/** Plays a command for an Agent and posts its card. `headline` replaces the one that its events would give. */
export function playForAgent(actor: Actor.Implementation, command: Command, headline?: StoredText): unknown {
  const [agent] = modelsOf([actor], AgentModel);
  return agent?.act(() =>
    runAction(agent, () => ({
      ...resultOf(new Table([actor]).play(command), actor.uuid),
      ...(headline && { headline }),
    })),
  );
}
