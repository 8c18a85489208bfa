import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { STUDIES } from "../../src/lab/manifest/studies.ts";

const REPORT = ".cache/studies.html";

export async function plotStudies(browser) {
  execFileSync(process.execPath, ["lib/triptych.js", "playtest", "--study", "all", "--html", REPORT], {
    stdio: "inherit",
  });
  const page = await browser.newPage();
  await page.setContent(readFileSync(REPORT, "utf8"));
  await page.addStyleTag({ content: ".t-report { padding: 16px }" });
  for (const [place, name] of Object.keys(STUDIES).entries()) {
    // The long ranking has its three rulesets side by side.
    await page.setViewportSize({ width: name === "abilities" ? 1700 : 900, height: 900 });
    await page
      .locator(".t-report")
      .nth(place)
      .screenshot({ path: `docs/images/study-${name}.png` });
  }
}
