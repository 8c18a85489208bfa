import { serve } from "../../sandbox/server.ts";
import { ensureBrowser } from "../../scripts/browser.ts";
import { ZIP } from "../../src/cli/files.ts";

export default async function setup({ provide }) {
  const server = await serve({ zip: ZIP, port: 0, cached: true });
  provide("url", server.url);
  provide("browser", ensureBrowser());
  return () => server.close();
}
