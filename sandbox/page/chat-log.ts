import { auditMarkup } from "../applications/audit-markup.ts";
import { oneAtATime, track } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { closest, select } from "../core/html.ts";
import { session } from "../core/session.ts";
import { fault } from "../core/strict.ts";
import { animations, throwDice } from "../dice/dice-so-nice.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { messages } from "../documents/world.ts";

const NEAR_THE_END = 40;
const inOrder = oneAtATime();

/** The element of each message that is in the log, from the top down. */
const rows = new Map<ChatMessage, HTMLElement>();

function removeRow(message: ChatMessage): void {
  rows.get(message)?.remove();
  rows.delete(message);
  message.logged = false;
}

/** Replaces the message's row. A message with no row is added at the end, however old it is. */
async function draw(message: ChatMessage, isNew: boolean): Promise<void> {
  const log = select("#chat-log");
  const listed = message.visible && messages.has(message.id ?? "");
  const html = listed ? await message.renderHTML() : null;
  const prior = rows.get(message);
  if (!html) return removeRow(message);
  auditMarkup(html, `A message of type ${message.type}`);
  if (animations.has(message.id)) html.style.display = "none";
  const following = isNew || log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
  if (prior) prior.replaceWith(html);
  else log.append(html);
  rows.set(message, html);
  message.logged = true;
  const [oldest] = rows.keys();
  if (oldest && rows.size > session.chatLength) removeRow(oldest);
  if (following) log.scrollTop = log.scrollHeight;
}

function queue(message: ChatMessage, isNew = false): Promise<void> {
  return track(inOrder(() => draw(message, isNew)).catch(fault));
}

function post(message: ChatMessage): void {
  if (session.dice3d) throwDice(message);
  void queue(message, true);
  void animations.get(message.id)?.then(() => queue(message, true));
  // Foundry draws a new message a second time, for its notification, so drawing must have no effects.
  if (message.visible) void track(message.renderHTML().catch(fault));
}

function say({ key, target: box }: KeyboardEvent): void {
  if (key !== "Enter" || !(box instanceof HTMLInputElement) || !box.value.trim()) return;
  void ChatMessage.create({ content: box.value, speaker: ChatMessage.getSpeaker() });
  box.value = "";
}

export const chat = {
  updateMessage(message: ChatMessage): Promise<void> {
    return queue(message);
  },
};

export async function startChatLog(): Promise<void> {
  Hooks.on("createChatMessage", post);
  for (const hook of ["updateChatMessage", "deleteChatMessage"])
    Hooks.on(hook, (message: ChatMessage) => queue(message));
  select("#chat-log").addEventListener("click", (event) => {
    const row = closest(event, ".message-delete")?.closest<HTMLElement>("[data-message-id]");
    void messages.get(row?.dataset.messageId ?? "")?.delete();
  });
  select("#chat-box").addEventListener("keydown", say);
  const newest = messages.filter(({ visible }) => visible).slice(-session.chatLength);
  await Promise.all(newest.map((message) => queue(message, true)));
}
