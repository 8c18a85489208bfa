import { World } from "../browser/world.js";
import { median, row } from "./timing.js";

const RUNS = 3;

/** Runs in the page. Manifestations with two abilities each, as the command's benchmark has. */
async function fillWorld(count) {
  const ability = (name) => ({ name, type: "ability", system: { range: 2, power: { kind: "damage", base: 1 } } });
  const creatures = Array.from({ length: count }, (_, index) => ({
    name: `Creature ${index}`,
    type: "manifestation",
    system: { tier: 1 + (index % 5), description: `<p>One of <em>many</em>, and the ${index}th of them.</p>` },
    items: [ability("Bite"), ability("Claw")],
  }));
  await Actor.implementation.createDocuments(creatures);
}

/** Runs in the page. From the click on Publish's first page until the zip is ready to download. */
async function timePublishing() {
  const start = performance.now();
  document.querySelector(".triptych-dialog [type=submit]").click();
  while (!document.querySelector(".triptych-dialog .t-tags")) await new Promise((done) => setTimeout(done, 5));
  return performance.now() - start;
}

export async function publishRows(browser, url) {
  const rows = [];
  for (const count of [1000, 3000]) {
    const gm = await (await World.open(browser, url, { world: `publish-${count}`, delay: 0 })).join("gm");
    await gm.run(fillWorld, count);
    await gm.closeWindows();
    await gm.press(gm.page.locator("#packs"), "Publish a module");
    await gm.type(gm.dialog.locator('[name="details.title"]'), "Many");
    await gm.click(gm.dialog.locator('[name="pick:Actor"]'));
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await gm.page.evaluate(timePublishing));
      // Closing the review goes back to the first page.
      await gm.click(gm.dialog.locator("[data-action=close]"));
      await gm.dialog.locator(".t-tree").waitFor();
    }
    rows.push(row(`publish ${count} entries as an Adventure`, median(times), "ms"));
    await gm.page.close();
  }
  return rows;
}
