// Serves the sandbox, and a system and modules from their zips, to this computer alone.
import { once } from "node:events";
import { createServer } from "node:http";
import { typeOfFile, UPLOADABLE_TYPES } from "./core/file-types.ts";
import { FileRequests } from "./server/file-requests.ts";
import { readRelease } from "./server/release.ts";
import { siteFiles } from "./server/site.ts";

const HOST = "127.0.0.1";

/** Some hosts serve Foundry under a prefix, where a path with a leading slash finds nothing. */
const PREFIX = "/vtt/";

const CONTENT_TYPES = {
  ...UPLOADABLE_TYPES,
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  zip: "application/zip",
};

/**
 * Starts the server. Port 0 picks a free port. Each of `modules` is the path of a zip, and is enabled in every world.
 * `cached` lets the browser cache files, which is safe only if the browser closes before the next build.
 */
export async function serve({
  zip,
  port,
  modules: moduleZips = [],
  cached = false,
}: {
  zip: string;
  port: number;
  modules?: string[];
  cached?: boolean;
}): Promise<{ url: string; close(): Promise<void> }> {
  const [system, ...modules] = await Promise.all([
    readRelease(zip, "system"),
    ...moduleZips.map((path) => readRelease(path, "module")),
  ]);
  const { archive, manifest } = system;
  const routes = new Map<string, string | Uint8Array>();
  const site = await siteFiles(system, modules);
  const files = new FileRequests([...site.keys()]);
  // Foundry's page is named `game`.
  for (const [path, body] of site) routes.set(encodeURI(PREFIX + (path === "index.html" ? "game.html" : path)), body);

  const caching = cached ? "max-age=86400" : "no-cache";
  const server = createServer((request, response) => {
    const [path = "", query] = (request.url ?? "").split("?");
    const upload = path.startsWith(PREFIX) ? files.read(request, path.slice(PREFIX.length)) : undefined;
    const body = upload ?? routes.get(path);
    const type = typeOfFile(path, CONTENT_TYPES) ?? "application/octet-stream";
    if (path === "/") response.writeHead(302, { Location: `${PREFIX}game.html${query ? `?${query}` : ""}` }).end();
    else if (path === `${PREFIX}files` && request.method === "POST")
      void files.answer(request, new URLSearchParams(query)).then((answer) => response.end(JSON.stringify(answer)));
    else if (body === undefined) response.writeHead(404).end("Not found");
    else response.writeHead(200, { "Content-Type": type, "Cache-Control": upload ? "no-store" : caching }).end(body);
  });
  await once(server.listen(port, HOST), "listening");

  const address = server.address();
  const url = `http://${HOST}:${typeof address === "object" ? address?.port : port}`;
  const links = { manifest: `${url}/system.json`, download: `${url}/${manifest.id}.zip` };
  routes.set("/system.json", JSON.stringify({ ...manifest, ...links }, null, 2));
  routes.set(`/${manifest.id}.zip`, archive);

  return {
    url,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
