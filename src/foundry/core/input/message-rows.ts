// Foundry redraws a chat message by replacing its whole row, after our code and the hooks have run. The log, the
// notifications and a pop-out each have a row of their own, so the handover is made wherever a row is seen to change.
import { elementOf } from "../elements.ts";
import { Handover, watchInput } from "./handover.ts";
import { sendUnsent } from "./typing.ts";

const ROW = "[data-message-id]";

/** An observer is called before the next key or click. */
function handOverRows(records: readonly MutationRecord[]): void {
  for (const { target, removedNodes } of records) {
    for (const node of removedNodes) {
      const prior = elementOf(node, ROW);
      const id = prior?.dataset.messageId ?? "";
      if (!prior || prior.isConnected || !game.messages.has(id)) continue;
      const next = elementOf(target, "*")?.querySelector(`[data-message-id="${id}"]`);
      if (next) new Handover(prior, next).finish(next);
      // A notification fades, and a closing card drops its fields, whether or not someone is typing.
      sendUnsent(prior);
    }
  }
}

let observer: MutationObserver | undefined;

/** Carries what the user does in a message's content through the message's redraws. */
export function watchMessageInput(content: Element): void {
  watchInput(content);
  const observeList = (): void => {
    const list = content.closest(ROW)?.parentElement;
    // Observing the same list again does nothing.
    if (list) (observer ??= new MutationObserver(handOverRows)).observe(list, { childList: true });
  };
  for (const type of ["focusin", "mousedown"]) content.addEventListener(type, observeList);
}
