import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// In order of preference. The headless shell starts in half the time.
const BROWSER_COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

const APT_INSTALL = "apt-get install -qq -y --no-install-recommends";

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function findBrowser(): string | undefined {
  return onPath(BROWSER_COMMANDS) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of Chrome or Chromium. Installs Chromium if there is neither. */
export function ensureBrowser(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, where there is no file.`);
  const found = CHROME_PATH || findBrowser();
  if (found) return found;

  console.error("Installing Chromium…");
  const apt = process.getuid?.() === 0 && onPath(["apt-get"]);
  const command = apt
    ? `apt-get update -qq && (${APT_INSTALL} chromium-headless-shell || ${APT_INSTALL} chromium)`
    : "npx playwright-core install chromium";
  spawnSync(command, {
    shell: true,
    stdio: ["ignore", "ignore", 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  const fresh = findBrowser();
  if (!fresh) throw new Error("No browser could be installed: install Chrome or Chromium, or set CHROME_PATH to one.");
  return fresh;
}
