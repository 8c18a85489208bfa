import { createServer } from "node:net";
import { ZIP } from "../src/cli/files.ts";

const { PORT = "" } = process.env;
const port = PORT === "" ? 30100 : Number(PORT);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  throw new Error(`PORT is "${PORT}": set it to a whole number up to 65535.`);
}

// The port is tried before the build, so that the answer comes at once and a running copy keeps its files.
await new Promise((resolve, reject) => {
  const probe = createServer().listen(port, "127.0.0.1", () => probe.close(resolve));
  probe.once("error", ({ code }: NodeJS.ErrnoException) => {
    const why = code === "EADDRINUSE" ? "is in use" : "cannot be opened";
    reject(new Error(`Port ${port} ${why}: pick another, as in PORT=${port === 30101 ? 30102 : 30101} npm start.`));
  });
});

await (await import("./build/system.ts")).buildRelease();
const { serve } = await import("../sandbox/server.ts");
const { url } = await serve({ zip: ZIP, port });
console.log(`Sandbox:  ${url}/`);
console.log(`Manifest: ${url}/system.json  (paste it into Foundry's Install System dialog)`);
