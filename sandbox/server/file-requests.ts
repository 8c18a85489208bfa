// Answers the page's requests about files. A cookie names each browser's Data folder, so that no other sees its uploads.
import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { DataFolder } from "./data-folder.ts";

/** Cookies are shared by all of a host's ports, so the name holds the port. */
function folderKey({ headers, socket }: IncomingMessage): string | undefined {
  return new RegExp(`(?:^|; )sandbox-data-${socket.localPort}=(\\w+)`).exec(headers.cookie ?? "")?.[1];
}

export class FileRequests {
  readonly #folders = new Map<string | undefined, DataFolder>();
  readonly #shipped: string[];

  constructor(shipped: string[]) {
    this.#shipped = shipped;
  }

  /** The uploaded file at an encoded path, if this browser has one there. */
  read(request: IncomingMessage, path: string): Uint8Array | undefined {
    try {
      return this.#folders.get(folderKey(request))?.uploads.get(decodeURIComponent(path));
    } catch {
      return undefined;
    }
  }

  /** Carries out the `action` in the query, and resolves to its result or to an `error`. */
  async answer(request: IncomingMessage, query: URLSearchParams): Promise<object> {
    const key = folderKey(request);
    if (!key) return { error: "The sandbox keeps files only for a browser that accepts its cookie." };
    const folder = this.#folders.get(key) ?? new DataFolder(this.#shipped);
    this.#folders.set(key, folder);
    const { action, world = "", target = "", name = "", wildcard } = Object.fromEntries(query);
    const path = target.replace(/\/$/, "") || ".";
    folder.addWorld(world);
    try {
      if (path.startsWith("/")) throw new Error(`${path} is outside the Data folder.`);
      if (action === "upload") return { path: folder.upload(path, name, await buffer(request)) };
      if (action === "browse") return folder.browse(path, wildcard === "true");
      folder.createDirectory(path);
      return {};
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }
}
