import { serve } from "../../sandbox/server.ts";
import { ZIP } from "../../src/cli/files.ts";
import { World } from "../../test/browser/world.js";

async function sheets(gm) {
  await gm.edit("Ishi", { energy: { white: 2, black: 1, triangles: 3, scratched: 1 }, wounds: 1 });
  await gm.roll("Ishi", { item: "Shattering Blade" });
  await gm.roll("Agent Marlowe");
  await gm.edit("Sunskip", { lp: { value: 2 }, conditions: { seething: 2 } });
  await gm.run(async () => {
    let left = 250;
    for (const [name, width] of Object.entries({ Ishi: 660, Yaretzi: 480, "Agent Marlowe": 700 })) {
      await named(name).sheet.render({ force: true });
      named(name).sheet.setPosition({ left, top: 60, width, height: 760 });
      left += width + 10;
    }
  });
  await gm.page.screenshot({ path: "docs/images/sheets.png", clip: { x: 245, y: 55, width: 1870, height: 770 } });
}

async function lab(gm) {
  await gm.closeWindows();
  await gm.run(() => game.triptych.lab());
  const window = gm.page.locator("#triptych-lab");
  for (const [side, label] of ["Agent Marlowe", "Agent Vesper"].entries()) {
    await window.locator(".t-side select").nth(side).selectOption({ label });
    await gm.world.settled();
  }
  await gm.press(window, "Run");
  await window.locator(".t-report").waitFor({ timeout: 60_000 });
  await window.screenshot({ path: "docs/images/lab.png" });
}

async function roll(gm) {
  await gm.closeWindows();
  await gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));
  await gm.roll("Kuro", { quality: "offensive", white: 1, targets: ["Ishi"] }, [6, 5, 4, 2, 1]);
  await gm.press(gm.card(), "Apply");
  await gm.roll("Yaretzi", { item: "Pickpocket", luck: 1 }, [2, 3, 8, 3, 7, 2, 3, 6, 8]);
  await gm.press(await gm.sheet("Kuro"), /^Perceptive/);
  await gm.choose(1, "white");
  const log = await gm.page.locator("#chat-log").boundingBox();
  await gm.run((left) => {
    for (const app of foundry.applications.instances.values())
      app.setPosition({ left: app.document ? 0 : left, top: 50 });
  }, log.x - 470);
  await gm.page.mouse.move(0, 0);
  await gm.page.screenshot({
    path: "docs/images/roll.png",
    clip: { x: log.x - 478, y: log.y, width: log.width + 478, height: log.height },
  });
}

async function welcome(gm) {
  await gm.createByHand("Actor", "soulAgent", "Noa");
  await gm.click(gm.page.locator("[data-action=guide]"));
  await gm.press(gm.page, "Choose the games");
  await gm.run(() => {
    const dialogs = [...foundry.applications.instances.values()].toReversed();
    for (const [place, app] of dialogs.entries())
      app.setPosition({ left: app.document ? 1500 : 250 + 570 * place, top: 60 });
  });
  await gm.page.screenshot({ path: "docs/images/welcome.png", clip: { x: 245, y: 55, width: 1140, height: 745 } });
}

async function program(browser, url) {
  const world = await World.open(browser, url, { world: "new" }, { viewport: { width: 1500, height: 860 } });
  const gm = await world.visit(`${url}/?theme=light`);
  await gm.press(gm.page, "Start a fight");
  await gm.setting("programPace", 0);
  await gm.press(gm.turnBar, "End Turn");
  await gm.page.waitForFunction(() => game.combat.round === 2);
  await world.settled();
  await gm.page.locator("#chat-log details summary").last().click();
  await gm.page.mouse.move(0, 0);
  await gm.page.screenshot({ path: "docs/images/program.png", clip: { x: 241, y: 63, width: 1259, height: 775 } });
}

export async function pictureTable(browser) {
  const server = await serve({ zip: ZIP, port: 0 });
  const world = await World.open(browser, server.url, { theme: "light" }, { viewport: { width: 2600, height: 900 } });
  const gm = await world.join("gm");
  await sheets(gm);
  await roll(gm);
  await welcome(gm);
  await lab(gm);
  await program(browser, server.url);
  await server.close();
}
