// Finds pictures on Foundry's own server. A picture on the web is never asked for.
import { insidePath, isInstalled, type Lookup, pathIn, type PictureSource } from "../../../content/pictures.ts";

/** Null if the server has no such file, or cannot be reached. */
async function request(address: string, method: "HEAD" | "GET"): Promise<Response | null> {
  // A picture may have been replaced under its old name.
  const response = await fetch(foundry.utils.getRoute(address), { method, cache: "no-cache" }).catch(() => null);
  // For a path that it does not know, a server may answer with a page.
  return response?.ok && !response.headers.get("Content-Type")?.includes("text/html") ? response : null;
}

/** `moduleId` names a module whose pictures are to be found too, and not left as links. */
export function serverPictures(name: string, moduleId: string | null): PictureSource {
  const found = new Map<string, Promise<Lookup>>();

  async function lookUp(key: string): Promise<Lookup> {
    const address = key.split("/").map(encodeURIComponent).join("/");
    const head = await request(address, "HEAD");
    if (!head) return "missing";
    const read = async (): Promise<Uint8Array | null> => {
      const body = await (await request(address, "GET"))?.arrayBuffer();
      return body ? new Uint8Array(body) : null;
    };
    return { key, size: Number(head.headers.get("Content-Length")) || 0, read };
  }

  return {
    name,
    find(address) {
      const key = insidePath(pathIn(address).replace(/^\//, ""));
      if (key === null) return "outside";
      if (isInstalled(key) && !key.startsWith(`modules/${moduleId}/`)) return "link";
      const lookup = found.get(key) ?? lookUp(key);
      found.set(key, lookup);
      return lookup;
    },
  };
}
