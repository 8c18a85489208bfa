// Tells the GM when a game's counter reaches a step. A whisper's author can read it, so only a GM's client posts one, and
// the actor keeps the step that was last told, so that a GM who was away is told on coming back.
import { SYSTEM } from "../../../content/paths.ts";
import { valueAt } from "../../../rules/changes.ts";
import { stepReached } from "../../../rules/counters.ts";
import { isActiveGM } from "../../core/active-gm.ts";
import { audienceOfGms } from "../../core/cards/audience.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { counterPosting } from "./card.ts";
import { countersOfGame, gameCounters, type StoredCounter } from "./store.ts";

const TOLD = `flags.${SYSTEM}.stepsTold`;

/** Above 0 if the counter is at a higher step than the GM was told of, and below 0 if it has fallen back. */
function stepsAhead(actor: Actor.Implementation, counter: StoredCounter): number {
  return (stepReached(counter)?.at ?? 0) - Number(valueAt(actor._source, `${TOLD}.${counter.id}`) ?? 0);
}

/** Notes that the GM knows which step a counter is at. The caller holds the write lock. */
export async function noteStepKnown(actor: Actor.Implementation, counter: StoredCounter): Promise<void> {
  if (!game.user.isGM || !gameCounters.has(counter.id) || stepsAhead(actor, counter) === 0) return;
  await actor.update(foundry.utils.expandObject({ [`${TOLD}.${counter.id}`]: stepReached(counter)?.at ?? 0 }));
}

async function tellOfSteps(actor: Actor.Implementation): Promise<void> {
  const isDue = (counter: StoredCounter): boolean => stepsAhead(actor, counter) !== 0;
  if (!isActiveGM() || actor.pack || !countersOfGame(actor).some(isDue)) return;
  const { createCard } = await import("../../core/cards/post.ts");
  await withWriteLock(async () => {
    for (const counter of actorAt(actor.uuid) ? countersOfGame(actor) : []) {
      if (stepsAhead(actor, counter) > 0)
        await createCard({ ...counterPosting(actor, counter, []), audience: audienceOfGms() });
      await noteStepKnown(actor, counter);
    }
  }).catch(console.warn);
}

export function watchSteps(): void {
  for (const hook of ["createActor", "updateActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => void tellOfSteps(actor));
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    const copies = game.scenes.contents
      .flatMap(({ tokens }) => tokens.contents)
      .filter(({ actorLink, baseActor }) => !actorLink && baseActor && countersOfGame(baseActor).length > 0);
    for (const actor of [...game.actors, ...copies.flatMap((token) => token.actor ?? [])]) void tellOfSteps(actor);
  });
}
