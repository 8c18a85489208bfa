import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { writeSite } from "../../scripts/build/site.ts";
import { paintedTest as test, text } from "./fixture.js";

const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Hands out the files of a folder, and does nothing else. Resolves to its address. */
async function serveFolder(folder) {
  const server = createServer(({ url }, response) => {
    const file = join(folder, new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain" }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs in the page. Where each token stands, with its LP and the uses of its items. */
function tokens() {
  return game.scenes.active.tokens
    .map(({ name, _source: { x, y }, actor }) => [
      name,
      x,
      y,
      actor.system.lp?.value,
      actor.items.map(({ system }) => system.uses),
    ])
    .toSorted(([one], [other]) => one.localeCompare(other));
}

test("a newcomer is in a fight against the program after one click, and can play again", async ({ open }) => {
  const world = await open({ world: "new" });
  const gm = await world.visit(world.url);
  const panel = gm.page.locator("#opening");
  const atFirst = await gm.run(tokens);
  expect([atFirst.length, await gm.page.locator(".application").count()]).toEqual([8, 0]);
  await gm.press(panel, "Start a fight");
  expect(await text(gm.turnBar)).toMatch(/^Agent Marlowe .*Moves 6 Actions 2/);

  await gm.edit("Sunskip", { lp: { value: 1 } });
  await gm.roll("Agent Marlowe", { item: "Field Dressing", targets: ["Sunskip"] });
  await gm.setting("programPace", 0);
  await gm.run(() => {
    globalThis.barsShown = new Set();
    Hooks.on("renderTurnBar", (_bar, element) => barsShown.add(element.querySelector("h2").innerText));
  });
  await gm.press(gm.turnBar, "End Turn");
  await expect.poll(() => gm.run(() => game.combat.round), { timeout: 20_000 }).toBe(2);
  expect(await gm.run(() => game.messages.filter(({ type }) => type === "playedTurn").length)).toBe(1);
  expect(await gm.run(() => [...barsShown])).toEqual(["Agent Marlowe"]);

  for (const name of ["Grudge Beetle", "Rain Widow", "Tripwire"]) await gm.edit(name, { lp: { value: 0 } });
  expect(await text(panel)).toContain("You have won");
  await gm.press(panel, "Play again");
  await expect.poll(() => gm.run(() => game.combats.map(({ round }) => round)), { timeout: 20_000 }).toEqual([1]);
  expect(await gm.run(tokens)).toEqual(atFirst);
});

test("the switches keep the opening world, and an address that names a user has the empty grid", async ({ open }) => {
  const world = await open();
  const map = (tab) =>
    tab.run(() => [
      game.actors.size,
      game.scenes.active.tokens.size,
      document.querySelector("#grid").style.cssText.includes("courtyard"),
    ]);
  const demo = await world.join("gm");
  expect(await map(demo)).toEqual([12, 0, false]);
  await world.leave(demo);

  const newcomer = await world.visit(world.url);
  for (const [name, value] of Object.entries({ generation: "13", user: "player" })) {
    await Promise.all([newcomer.page.waitForEvent("load"), newcomer.page.selectOption(`#switch-${name}`, value)]);
    await newcomer.ready();
    expect(await map(newcomer)).toEqual([12, 8, true]);
  }
  expect(await text(newcomer.page.locator("#opening"))).toContain("Switch the user to Gamemaster");
});

test("the static site runs from a plain file server, under a sub-path", async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeSite(join(folder, "some/repository"));
  const world = await open({ url: await serveFolder(folder), world: "new" });
  const gm = await world.visit(`${world.url}/some/repository/`);
  await gm.press(gm.page, "Start a fight");
  // The program's bots are a script that is loaded on demand.
  await gm.setting("programPace", 0);
  await gm.press(gm.turnBar, "End Turn");
  await expect.poll(() => gm.run(() => game.combat.round), { timeout: 20_000 }).toBe(2);
});
