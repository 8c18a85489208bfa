// Sends requests about files to the sandbox's server. A static host has none, so there every request is refused.
import { trackWork } from "../core/activity.ts";
import { pageOptions } from "../core/page-options.ts";
import { asData, type Data } from "../data/plain.ts";
import { randomID } from "../data/utils.ts";
import { isFailing, networkDelay } from "./server.ts";

type FileAction = "browse" | "createDirectory" | "upload";

const FOLDER_KEY = "sandbox:data-folder";

/** Tells the server which Data folder is this browser's. Clearing the site's storage gives it an empty one. */
export function claimDataFolder(): void {
  const key = localStorage.getItem(FOLDER_KEY) ?? randomID();
  localStorage.setItem(FOLDER_KEY, key);
  if (hasServer()) document.cookie = `sandbox-data-${location.port}=${key}; SameSite=Strict`;
}

/** Only the sandbox's own server names the page as Foundry does. */
function hasServer(): boolean {
  return location.pathname.endsWith("/game.html");
}

async function send(action: FileAction, details: Record<string, string>, body: Blob | null): Promise<Data> {
  await networkDelay();
  if (!hasServer()) return { error: "The sandbox keeps no files when it is a static site." };
  if (action !== "browse" && isFailing({ documentName: body ? "File" : "Directory", action: "create" }))
    return { error: "The server failed to write to its disk." };
  const query = new URLSearchParams({ action, world: pageOptions.world, ...details });
  return asData(await (await fetch(`files?${query}`, { method: "POST", body })).json());
}

/** Resolves to the server's answer, which has an `error` if it refused. */
export function requestFiles(action: FileAction, details: Record<string, string>, body?: Blob): Promise<Data> {
  return trackWork(send(action, details, body ?? null));
}
