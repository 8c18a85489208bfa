// The rules see an Agent's stats with their Active Effects, and a fight spends them. What is stored has no bonus in it.
import type { Change } from "../../../rules/changes.ts";
import { type Emotion, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import type { Team } from "../../../rules/manifest/state.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { AgentModel } from "../agent/model.ts";

/** The numbers that are stored for one stat: the Agent's own, the one that its fight returns to, and those borrowed. */
interface StoredStat {
  readonly own: number;
  readonly noted: number | null;
  readonly borrowed: number;
}

/** The Agent's own points are spent first. Those that it then borrows from effects are gone until the fight ends. */
function nextStored(stored: StoredStat, emotion: Emotion, before: Team, after: Team): StoredStat {
  const own = stored.own + after.stats[emotion] - before.stats[emotion];
  if (after.fight.stats[emotion] === null) return { own: stored.noted ?? own, noted: null, borrowed: 0 };
  return { own: Math.max(0, own), noted: stored.noted ?? stored.own, borrowed: stored.borrowed + Math.max(0, -own) };
}

/** What to store of an Agent's stats, to get from one state of its team to the next. Those of `reset` have no bonus. */
export function statChanges(before: Team, after: Team, reset: boolean): Change[] {
  const agent = modelAt(after.id, AgentModel);
  if (!agent) return [];
  const { stats, fight } = agent._source;
  return EMOTIONS.flatMap((emotion) => {
    const stored = { own: stats[emotion], noted: fight.stats[emotion], borrowed: fight.borrowed[emotion] };
    const next = reset
      ? { own: after.stats[emotion], noted: after.fight.stats[emotion], borrowed: 0 }
      : nextStored(stored, emotion, before, after);
    return [
      { who: after.id, field: `stats.${emotion}`, before: stored.own, after: next.own },
      { who: after.id, field: `fight.stats.${emotion}`, before: stored.noted, after: next.noted },
      { who: after.id, field: `fight.borrowed.${emotion}`, before: stored.borrowed, after: next.borrowed },
    ];
  });
}
