import { serve } from "../sandbox/server.ts";
import { ensureBrowser } from "../scripts/browser.ts";
import { ZIP } from "../src/cli/files.ts";

/** Tests run the release zip and the built command, as a GM would install them. */
export default async function setup({ provide }) {
  await import("../scripts/package.ts");
  const server = await serve({ zip: ZIP, port: 0, cached: true });
  provide("url", server.url);
  provide("browser", ensureBrowser());
  return () => server.close();
}
