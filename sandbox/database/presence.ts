// Tracks which users are connected. Each tab holds a Web Lock until it closes, so even a crash is noticed.
import { randomID } from "../data/utils.ts";
import { WORLD_KEY } from "./log.ts";

const PREFIX = `${WORLD_KEY}:tab:`;
const arrivals = new BroadcastChannel(`${WORLD_KEY}:arrivals`);
let tabs: string[] = [];

/** Fires "change" whenever the list of tabs has been read again. */
export const presence = new EventTarget();

export function findUserTab(userId: string): string | undefined {
  return tabs.find((tab) => tab.startsWith(PREFIX + userId));
}

export function isConnected(userId: string): boolean {
  return findUserTab(userId) !== undefined;
}

export async function waitForTabToClose(tab: string): Promise<void> {
  await navigator.locks.request(tab, { mode: "shared" }, () => undefined);
}

export async function refreshPresence(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const before = tabs;
  tabs = held.flatMap(({ name, mode }) => (name?.startsWith(PREFIX) && mode === "exclusive" ? [name] : [])).sort();
  for (const tab of tabs) if (!before.includes(tab)) void waitForTabToClose(tab).then(refreshPresence);
  presence.dispatchEvent(new Event("change"));
}

/** Marks this tab as connected, and returns the name of the channel on which it receives queries. */
export async function registerTab(userId: string): Promise<string> {
  const tab = PREFIX + userId + randomID();
  await new Promise<void>((held) => void navigator.locks.request(tab, () => new Promise(() => held())));
  arrivals.addEventListener("message", () => void refreshPresence());
  arrivals.postMessage(null);
  await refreshPresence();
  return tab;
}
