// `User#query`: JSON goes to one tab of the user and JSON comes back. The handler is not told who asked.
import { sleep, trackWork } from "../core/activity.ts";
import { CONFIG } from "../core/config.ts";
import { jsonClone } from "../data/plain.ts";
import { randomID } from "../data/utils.ts";
import { findUserTab, refreshPresence, waitForTabToClose } from "./presence.ts";
import { networkDelay, syncFromLog } from "./server.ts";

interface Query {
  name: string;
  data: unknown;
  timeout: number | undefined;
  replyTo: string;
}

type Reply = { result: unknown } | { error: string };

function post(channelName: string, message: Query | Reply): void {
  const channel = new BroadcastChannel(channelName);
  channel.postMessage(message);
  channel.close();
}

/** Waits for the network and then applies pending writes, so that they arrive before the message, as on one socket. */
async function receiveAfterWrites(): Promise<void> {
  await networkDelay();
  await syncFromLog();
}

async function requestReply(userId: string, query: Query): Promise<unknown> {
  if (!(query.name in CONFIG.queries)) throw new Error(`User query "${query.name}" is not registered.`);
  await refreshPresence();
  const tab = findUserTab(userId);
  if (!tab) throw new Error(`User [${userId}] is not active.`);
  const replies = new BroadcastChannel(query.replyTo);
  const reply = await new Promise<Reply>((resolve) => {
    replies.addEventListener("message", (event: MessageEvent<Reply>) => resolve(event.data));
    void waitForTabToClose(tab).then(() => resolve({ error: `User [${userId}] has disconnected.` }));
    if (query.timeout) void sleep(query.timeout).then(() => resolve({ error: "The query timed out." }));
    post(tab, query);
  });
  replies.close();
  await receiveAfterWrites();
  if ("error" in reply) throw new Error(reply.error);
  return reply.result;
}

export function sendQuery(
  userId: string,
  name: string,
  data: unknown,
  options: { timeout?: number },
): Promise<unknown> {
  return trackWork(
    requestReply(userId, { name, data: jsonClone(data), timeout: options.timeout, replyTo: randomID() }),
  );
}

async function handleQuery({ name, data, timeout, replyTo }: Query): Promise<void> {
  await receiveAfterWrites();
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered.`);
    post(replyTo, { result: jsonClone(await handler(data, { timeout })) });
  } catch (error) {
    post(replyTo, { error: error instanceof Error ? error.message : String(error) });
  }
}

export function answerQueries(tab: string): void {
  new BroadcastChannel(tab).addEventListener(
    "message",
    (event: MessageEvent<Query>) => void trackWork(handleQuery(event.data)),
  );
}
