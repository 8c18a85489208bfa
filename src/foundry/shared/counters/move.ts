// Moves a counter by hand, on a card that has Undo.
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { cardOfClass } from "../../core/cards/card.ts";
import { createCard } from "../../core/cards/post.ts";
import { commitReceipt, extendReceipt } from "../../core/cards/receipts.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { audienceFor, CounterCard, counterPosting } from "./card.ts";
import { noteStepKnown } from "./notices.ts";
import { changesToMove, counterWithId, type Holder, isInPack, type StoredCounter } from "./store.ts";

/** For this long after a card is posted, its author's further moves of the counter are added to it. */
const RUN_MS = 60_000;

/** The card of the run that a move goes on with. Anything else in the chat, but other counters' cards, ends a run. */
function cardOfRun(holder: Holder, counter: StoredCounter): CounterCard | null {
  // What this user cannot see must not end a run, or they could tell that it was there.
  const last = game.messages.contents.findLast(({ id, visible, timestamp }) => {
    const other = cardOfClass(id, CounterCard);
    const isOfThis = other?.actor.uuid === holder.uuid && other.counter.id === counter.id;
    return visible && (!other || isOfThis || Date.now() - (timestamp ?? 0) > RUN_MS);
  });
  const card = cardOfClass(last?.id, CounterCard);
  if (!card?.parent.isAuthor || !card.isUndoable || card.isUndone || card.isUnfinished) return null;
  const { timestamp, whisper } = card.parent;
  const isRecent = Date.now() - (timestamp ?? 0) <= RUN_MS;
  return isRecent && same(card.counter, counter) && same(whisper, audienceFor(holder, counter).whisper) ? card : null;
}

/** The caller holds the write lock. */
export async function writeMove(holder: Holder, counter: StoredCounter, by: number): Promise<void> {
  if (isInPack(holder)) throw new Refusal("importFirst");
  if (!holder.testUserPermission(game.user, "OWNER")) throw new Refusal("counter.notYours", { name: counter.name });
  const changes = changesToMove(holder, counter, by);
  if (!changes[0]) return;
  const moved = { ...counter, value: Number(changes[0].after) };
  const run = cardOfRun(holder, counter);
  if (run) await extendReceipt(run, changes, { counter: moved });
  else await commitReceipt(await createCard(counterPosting(holder, moved, changes)));
  // A run that has come back to where it began leaves nothing to tell or to undo.
  if (run?.receipt.changes[0]?.before === moved.value) await run.parent.delete();
  if (holder instanceof Actor) await noteStepKnown(holder, moved);
}

/** Moves a counter by the amount that `by` gives for its value as it is by then. */
export function moveCounter(holder: Holder, id: string | undefined, by: (value: number) => number): Promise<void> {
  return withWriteLock(() => {
    const counter = counterWithId(holder, id);
    return writeMove(holder, counter, by(counter.value));
  });
}
