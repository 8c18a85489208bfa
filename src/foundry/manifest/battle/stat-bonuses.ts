// The rules see an Agent's stats with their Active Effects, and a fight spends them. What is stored has no bonus in it.
import type { Change } from "../../../rules/changes.ts";
import { type Emotion, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import type { Team } from "../../../rules/manifest/state.ts";
import { tabulate } from "../../../rules/numbers.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { AgentModel } from "../agent/model.ts";

/** Whatever was added as the Agent was prepared, by an effect or by a module's own code. */
function bonusTo({ stats, fight, _source }: AgentModel, emotion: Emotion, effects: boolean): number {
  return effects ? stats[emotion] + fight.borrowed[emotion] - _source.stats[emotion] : 0;
}

/** An Agent's stats, and those that its fight returns to. */
export function statsOf(agent: AgentModel, effects: boolean): Pick<Team, "stats" | "fight"> {
  const { key, round, stats: noted } = agent.fight;
  const resting = tabulate(EMOTIONS, (emotion) =>
    noted[emotion] === null ? null : noted[emotion] + bonusTo(agent, emotion, effects),
  );
  return { stats: effects ? agent.stats : agent._source.stats, fight: { key, round, stats: resting } };
}

/** A change to a stat, as it is stored. Once the Agent's own points are gone, it borrows those that effects add. */
export function withoutBonus(change: Change, effects: boolean): Change[] {
  const { who, field, after } = change;
  const emotion = EMOTIONS.find((one) => field === `stats.${one}` || field === `fight.stats.${one}`);
  const agent = emotion && modelAt(who, AgentModel);
  if (!agent || typeof after !== "number") return [change];
  const own = after - bonusTo(agent, emotion, effects);
  const { stats, fight } = agent._source;
  if (field.startsWith("fight.")) return [{ ...change, before: fight.stats[emotion], after: Math.max(0, own) }];
  return [
    { ...change, before: stats[emotion], after: Math.max(0, own) },
    { who, field: `fight.borrowed.${emotion}`, before: fight.borrowed[emotion], after: Math.max(0, -own) },
  ];
}
