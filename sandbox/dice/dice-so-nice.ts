// Stands in for the Dice So Nice module. Draws nothing, but delays the message and skips rolls that the user cannot
// see.
import { sleep, trackWork } from "../core/activity.ts";
import { recordWidgetCall } from "../core/recorders.ts";
import { asData, type Data } from "../data/plain.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

const ANIMATION_MS = 150;

/** The running animations, by the id of their message. */
export const animations = new Map<string | null, Promise<unknown>>();

/** Some of the sets that the module ships. */
const OWN_COLORSETS = new Set(["white", "black", "fire", "ice"]);

function colorsetOf({ colorset, appearance }: Data, flavor: string): unknown {
  return colorset ?? (OWN_COLORSETS.has(flavor) ? flavor : asData(appearance).colorset);
}

/** How many of each message's rolls have been thrown. */
const thrown = new Map<string | null, number>();

/** Throws the rolls of a new message, or those that an update has added. */
export function animateDice({ id, rolls, isContentVisible }: ChatMessage): void {
  const fresh = rolls.slice(thrown.get(id) ?? 0);
  thrown.set(id, rolls.length);
  const dice = fresh
    .flatMap((roll) => roll.dice)
    .map(({ faces, results, flavor, options }) => ({
      faces,
      results: results.map(({ result }) => result),
      flavor,
      colorset: colorsetOf(options, flavor),
    }));
  if (dice.length === 0 || !isContentVisible) return;
  recordWidgetCall("dice3d", "throw", { message: id, dice });
  animations.set(id, trackWork(sleep(ANIMATION_MS).then(() => animations.delete(id))));
}

export const dice3d = {
  addColorset(colorset: Data): void {
    recordWidgetCall("dice3d", "addColorset", { colorset });
  },

  async waitFor3DAnimationByMessageID(message: string): Promise<boolean> {
    recordWidgetCall("dice3d", "waitFor3DAnimationByMessageID", { message });
    await animations.get(message);
    return true;
  },
};
