// The Society's attention, which an agent draws by leaning on Black. It changes no dice, so an encounter does not hold it.
import type { Character } from "./character.ts";
import type { Command } from "./commands.ts";

export const ATTENTION = { min: 0, max: 8 };
export const ATTENTION_STEPS = { noticed: 2, warned: 4, watched: 6, dealtWith: 8 };
const FOR_SPENDING_BLACK = 1;
const FOR_SCRATCHED_SLOT = 2;

export function answersToSociety(character: Character): boolean {
  return character.type === "soulAgent" && character.faction === "society";
}

/** The attention that a command draws to a character, given that character before and after it. */
export function attentionDrawn(command: Command, before: Character, after: Character): number {
  if (!answersToSociety(before)) return 0;
  const scratched = Math.max(0, after.energy.scratched - before.energy.scratched);
  // Black that pays for a Power is not among the declared points, and shows on the meter.
  const spentBlack =
    command.kind === "challenge" &&
    command.who === before.id &&
    (command.declaration.black > 0 || scratched > 0 || after.energy.triangles !== before.energy.triangles);
  return (spentBlack ? FOR_SPENDING_BLACK : 0) + scratched * FOR_SCRATCHED_SLOT;
}
