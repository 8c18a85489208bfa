import { auditMarkup } from "../applications/audit-markup.ts";
import { createSerialQueue, trackWork } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { closestToTarget, requireElement } from "../core/html.ts";
import { pageOptions } from "../core/page-options.ts";
import { reportFault } from "../core/strict.ts";
import { animateDice, animations } from "../dice/dice-so-nice.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { messages } from "../documents/world.ts";

const AUTOSCROLL_MARGIN = 40;
const enqueue = createSerialQueue();

/** The element of each message that is in the log, from the top down. */
const rows = new Map<ChatMessage, HTMLElement>();

let isAtEnd = true;

function removeRow(message: ChatMessage): void {
  rows.get(message)?.remove();
  rows.delete(message);
  message.logged = false;
}

/** Replaces the message's row. A message with no row is added at the end, however old it is. */
async function draw(message: ChatMessage, isNew: boolean): Promise<void> {
  const log = requireElement("#chat-log");
  const listed = message.visible && messages.has(message.id ?? "");
  const html = listed ? await message.renderHTML() : null;
  const prior = rows.get(message);
  if (!html) return removeRow(message);
  auditMarkup(html, `A message of type ${message.type}`);
  if (animations.has(message.id)) html.style.display = "none";
  if (prior) prior.replaceWith(html);
  else log.append(html);
  rows.set(message, html);
  message.logged = true;
  const [oldest] = rows.keys();
  if (oldest && rows.size > pageOptions.chatLength) removeRow(oldest);
  // Scrolling makes the browser lay the page out, so it waits for the frame, which does that anyway.
  if (isNew || isAtEnd) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
}

function queueDraw(message: ChatMessage, isNew = false): Promise<void> {
  return trackWork(enqueue(() => draw(message, isNew)).catch(reportFault));
}

function post(message: ChatMessage): void {
  if (pageOptions.dice3d) animateDice(message);
  void queueDraw(message, true);
  void animations.get(message.id)?.then(() => queueDraw(message, true));
  // Foundry draws a new message a second time, for its notification, so drawing must have no effects.
  if (message.visible) void trackWork(message.renderHTML().catch(reportFault));
}

function sendOnEnter({ key, target: box }: KeyboardEvent): void {
  if (key !== "Enter" || !(box instanceof HTMLInputElement) || !box.value.trim()) return;
  void ChatMessage.create({ content: box.value, speaker: ChatMessage.getSpeaker() });
  box.value = "";
}

export const chat = {
  updateMessage(message: ChatMessage): Promise<void> {
    return queueDraw(message);
  },
};

export async function startChatLog(): Promise<void> {
  Hooks.on("createChatMessage", post);
  Hooks.on("updateChatMessage", (message: ChatMessage, changes: object) => {
    if (!pageOptions.dice3d || !("rolls" in changes)) return;
    animateDice(message);
    void animations.get(message.id)?.then(() => queueDraw(message));
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"])
    Hooks.on(hook, (message: ChatMessage) => queueDraw(message));
  const log = requireElement("#chat-log");
  log.addEventListener(
    "scroll",
    () => (isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < AUTOSCROLL_MARGIN),
  );
  log.addEventListener("click", (event) => {
    const row = closestToTarget(event, ".message-delete")?.closest<HTMLElement>("[data-message-id]");
    void messages.get(row?.dataset.messageId ?? "")?.delete();
  });
  requireElement("#chat-box").addEventListener("keydown", sendOnEnter);
  const newest = messages.filter(({ visible }) => visible).slice(-pageOptions.chatLength);
  await Promise.all(newest.map((message) => queueDraw(message, true)));
}
