import { audienceOfRollMode } from "../compat.ts";

/** Who may read a message. */
export interface Audience {
  readonly whisper: readonly string[];
  readonly blind: boolean;
}

let privateRuns = 0;

/** Runs `work`, and whispers whatever this client posts meanwhile to its own user. Does not change the roll mode. */
export async function withPrivateMessages(work: () => Promise<void>): Promise<void> {
  privateRuns++;
  await work().finally(() => privateRuns--);
}

/** The audience of the roll mode that this user has selected. */
export function selectedAudience(): Audience {
  return privateRuns > 0 ? { whisper: [game.user.id], blind: false } : audienceOfRollMode();
}

/** The audience of a message with no dice. Blind counts as private, since there is no result to hide. */
export function dicelessAudience(): Audience {
  return { ...selectedAudience(), blind: false };
}

export function audienceOfGms(): Audience {
  return { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id), blind: false };
}

/** The GMs and the actor's owners, for news that would give away someone who is hidden. */
export function audienceOfHidden(actor: Actor.Implementation): Audience {
  return {
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id),
    blind: false,
  };
}
