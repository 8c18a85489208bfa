import { serve } from "../../sandbox/server.ts";
import { ensureBrowser } from "../../scripts/browser.ts";
import { buildRelease } from "../../scripts/build/system.ts";
import { ZIP } from "../../src/cli/files.ts";
import { scriptKilobytes } from "../browser/scripts.js";
import { launch, World } from "../browser/world.js";
import { fightRows } from "./fight.js";
import { publishRows } from "./publish.js";
import { median, row } from "./timing.js";

/** Runs in the page: redraws a sheet with so many items, up to and including the browser's layout. */
async function timeSheet(count) {
  const items = Array.from({ length: count }, (_, index) => ({
    name: `Item ${index}`,
    type: ["skill", "origami", "gear"][index % 3],
  }));
  const { sheet } = await Actor.implementation.create({ name: "Hoarder", type: "soulAgent", items });
  const times = [];
  for (let run = 0; run < 41; run++) {
    const start = performance.now();
    await sheet.render({ force: true });
    sheet.element.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  await sheet.close();
  return times.slice(10);
}

/** Runs in the page: grows the log to so many cards, half attacks and half their results, and draws them all. */
async function timeLog(count) {
  const [attack, result] = game.messages.contents.map((message) => message.toObject());
  const pairs = Array.from({ length: (count - game.messages.size) / 2 }, () => foundry.utils.randomID());
  const copies = pairs.flatMap((_id) => [
    { ...attack, _id },
    { ...result, _id: foundry.utils.randomID(), system: { ...result.system, follows: _id } },
  ]);
  await ChatMessage.implementation.createDocuments(copies, { keepId: true });
  await sandbox.settled();
  // Each size draws 3,000 cards a run, so that both meet the same garbage collection.
  const times = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    for (let pass = 0; pass < 3000 / count; pass++) for (const message of game.messages) await message.renderHTML();
    times.push((performance.now() - start) / 3000);
  }
  return times;
}

export async function tableRows() {
  await buildRelease();
  const server = await serve({ zip: ZIP, port: 0 });
  const browser = await launch(ensureBrowser());
  try {
    const gm = await (await World.open(browser, server.url)).join("gm");
    const atStart = await scriptKilobytes(gm);
    const rows = [];
    for (const count of [50, 500])
      rows.push(row(`sheet with ${count} items`, median(await gm.run(timeSheet, count)), "ms"));
    await gm.press(gm.card(await gm.roll("Kuro", { targets: ["Ishi"] }, [5, 5, 5])), "Apply");
    for (const count of [100, 1000])
      rows.push(row(`log of ${count} cards`, median(await gm.run(timeLog, count)), "ms a card"));
    return [
      ...rows,
      ...(await publishRows(browser, server.url)),
      ...(await fightRows(ensureBrowser(), server.url)),
      row("script loaded at start", atStart, "KB"),
      row("script after a sheet, a roll and Apply", await scriptKilobytes(gm), "KB"),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
