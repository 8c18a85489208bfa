import type { Command } from "../../../rules/manifest/commands.ts";
import type { Emotion } from "../../../rules/manifest/emotions.ts";
import { modelsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { runAction } from "../../core/run-roll.ts";
import type { StoredText } from "../../core/text/translate.ts";
import { resultOf, shiftText } from "../battle/events.ts";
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

export function shiftPoint(actor: Actor.Implementation, from: Emotion): unknown {
  const command = { kind: "shift", team: actor.uuid, from } as const;
  return playForAgent(actor, command, shiftText(command));
}

export function resetAgentStats(actor: Actor.Implementation): unknown {
  const name = refOf(actor);
  return playForAgent(actor, { kind: "resetStats", team: name.uuid }, { key: "Result.statsReset", actors: { name } });
}
