// When the program defends: by itself for those who are marked, and on a GM's click for anyone else of theirs.
import type { Level } from "../../../bots/levels.ts";
import { SUCCESS } from "../../../rules/black-white/outcome.ts";
import { pendingTargets } from "../../../rules/black-white/state.ts";
import { isActiveGM } from "../../core/active-gm.ts";
import { cardOf } from "../../core/cards/card.ts";
import { makeQueue } from "../../core/documents/queue.ts";
import { combatsByPriority } from "../../core/documents/tracker.ts";
import { ignoreRefusal } from "../../core/text/notices.ts";
import { PlayedTurnCard } from "../../shared/program/card-model.ts";
import { groupsIn } from "../../shared/program/game-program.ts";
import { hasMarks, isPaused, markOf } from "../../shared/program/marks.ts";
import { attacksOn, type PostedAttack } from "../challenge/attack.ts";

const inOrder = makeQueue();
/** Each attack and target that has been answered, so that undoing the defence does not roll it again. */
const answered = new Set<string>();

async function defendIfMarked(posted: PostedAttack, target: string): Promise<void> {
  const combats = combatsByPriority().filter((combat) => combat.started && hasMarks(combat) && !isPaused(combat));
  const marks = combats.map(marksIn).find((levels) => levels.has(target));
  const key = `${posted.attack.id} ${target}`;
  if (!marks || answered.has(key)) return;
  answered.add(key);
  const { defendTarget } = await import("./defend.ts");
  await defendTarget(posted, target, (who) => marks.get(who) ?? null).catch(ignoreRefusal);
}

function answerAttacks(message: ChatMessage.Implementation): void {
  const card = isActiveGM() ? cardOf(message) : null;
  if (!card?.isGenuine || card instanceof PlayedTurnCard) return;
  for (const posted of attacksOn(card)) {
    const { attack } = posted;
    // With more targets than it can hit, the attacker has yet to choose among them.
    if (attack.total < SUCCESS || attack.targets.length > attack.limit) continue;
    for (const target of pendingTargets(attack)) void inOrder(() => defendIfMarked(posted, target));
  }
}

export function defendThoseMarked(): void {
  Hooks.on("createChatMessage", answerAttacks);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (foundry.utils.hasProperty(changed, "system.targets")) answerAttacks(message);
  });
}

/** The level of each character on a tracker who is marked, by uuid. */
export function marksIn(combat: Combat.Implementation): Map<string, Level> {
  return new Map(
    groupsIn(combat).flatMap((group) => {
      const level = markOf(group);
      return group.combatants.flatMap(({ actor }) => (actor && level ? [[actor.uuid, level] as const] : []));
    }),
  );
}
