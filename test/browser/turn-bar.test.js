import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { layoutFaults } from "./layout.js";
import { lpOf, stage } from "./manifest-cast.js";
import { mark, quickStage, turnOf } from "./program-cast.js";

const shown = (...tabs) =>
  Promise.all(tabs.map(async ({ turnBar }) => (await turnBar.locator("h2").allInnerTexts())[0]));

async function key(tab, ...names) {
  for (const name of names) {
    await tab.page.keyboard.press(name);
    await tab.world.settled(tab);
  }
}

test("the turn bar shows for those who own the acting team, unless they close it", async ({ open }) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  expect(await shown(gm, player)).toEqual([undefined, undefined]);
  await gm.fight("Ada", "Bex");
  expect(await shown(gm, player)).toEqual(["Ada", "Ada"]);

  await player.press(player.turnBar, "Close the turn bar");
  await gm.edit("Rage", { lp: { value: 5 } });
  expect(await shown(gm, player)).toEqual(["Ada", undefined]);
  await key(player, "b");
  await player.press(player.turnBar, /^Heal/);
  expect(await text(player.turnBar)).toMatch(/Moves 6 Actions 1 .*Rage 8 \/ 9/);
  await gm.press(gm.turnBar, "Close the turn bar");
  await player.press(player.turnBar, "End Turn");
  expect(await shown(gm, player)).toEqual(["Bex", undefined]);

  await player.setting("turnBar", false);
  await gm.press(gm.turnBar, "End Turn");
  expect(await shown(gm, player)).toEqual(["Ada", undefined]);
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect(await shown(gm)).toEqual([undefined]);

  // With no tracker, it follows whoever last started a turn.
  for (const name of ["Bex", "Ada", "Bex"]) {
    await gm.roll(name);
    expect(await shown(gm)).toEqual([name]);
  }
  await gm.press(gm.turnBar, "End fight");
  expect(await shown(gm)).toEqual([undefined]);
});

test("a player who shares the wild ones' turn sees only their own in the bar", async ({ open }) => {
  const world = await open({ world: "empty" });
  const [gm, player] = await world.seat("gm", "player");
  const wild = { type: "manifestation", prototypeToken: { actorLink: true, disposition: 1 } };
  await gm.create({ ...wild, name: "Stray" });
  await gm.create({ ...wild, name: "Pet", owner: "player", system: { conditions: { frozen: 2 } } });
  await gm.fight("Pet", "Stray");
  const names = (tab) => tab.turnBar.locator(".t-item-name").allInnerTexts();
  expect([(await names(gm)).toSorted(), await names(player)]).toEqual([["Pet", "Stray"], ["Pet"]]);
  expect(await player.turnBar.locator("[data-action=ease]:enabled").count()).toBe(0);
});

test("a team of six fits the bar on a laptop, and its pool is invested by keyboard, click or drag", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await gm.page.setViewportSize({ width: 1366, height: 657 });
  await gm.run(async () => {
    const team = ["Agent Marlowe", "Agent Vesper"].flatMap((name) => named(name).system.team).slice(0, 6);
    await named("Agent Vesper").update({ "system.team": [] });
    await named("Agent Marlowe").update({ "system.team": team });
  });
  await gm.fight("Agent Marlowe");
  const bar = gm.turnBar;
  const members = bar.locator(".t-member");
  const rows = await members.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
  expect([rows.length, new Set(rows).size]).toEqual([6, 1]);
  const { width, height } = await bar.boundingBox();
  expect((width * height) / (1366 * 657)).toBeLessThan(0.11);

  await gm.setting("ruleset", 3);
  await key(gm, "b", "2");
  await gm.click(bar.locator(".t-pool .t-pool-die").first());
  await gm.press(members.nth(2), "Invest");
  await gm.drag(bar.locator(".t-pool .t-pool-die").first(), members.nth(5));
  const held = await members.evaluateAll((all) => all.map((one) => one.querySelectorAll(".t-pool-die").length));
  expect(held).toEqual([0, 1, 1, 0, 0, 1]);
  expect(await bar.evaluate(layoutFaults)).toEqual([]);

  await bar.getByRole("button", { name: "End Turn" }).focus();
  await key(gm, "Shift+Tab", "Tab", "Enter");
  expect([await gm.run(() => game.combat.round), await bar.locator(":focus").count()]).toEqual([2, 1]);
  await key(gm, "Escape");
  expect(await bar.locator(":focus").count()).toBe(0);
});

test("the bar keeps clear of the chat's floating field, and a click on it leaves the keys to the map", async ({
  open,
}) => {
  const { gm } = await stage(open);
  await gm.page.setViewportSize({ width: 1366, height: 657 });
  await gm.fight("Ada", "Bex");
  const { x } = await gm.page.locator("#ui-bottom").boundingBox();
  await gm.run((left) => {
    const style = `position: fixed; bottom: 0; left: ${left}px; width: 300px`;
    const column = `<div id="chat-notifications" style="${style}"><textarea id="chat-message"></textarea></div>`;
    document.body.insertAdjacentHTML("beforeend", column);
    Hooks.callAll("changeSidebarTab");
  }, x + 430);
  const bar = await gm.turnBar.boundingBox();
  expect([Math.round(bar.x + bar.width - x), await gm.turnBar.evaluate(layoutFaults)]).toEqual([430, []]);

  await gm.press(gm.turnBar, "Suggest");
  expect(await gm.turnBar.locator(":focus").count()).toBe(0);
});

test("End Turn asks first while a hit is still on its card, and the bar says when the program is paused", async ({
  open,
}) => {
  const { gm } = await quickStage(open);
  await gm.fight("Ada", "Bex");
  await mark(gm, "easy", "Bex");
  await gm.run(() => game.combat.update({ "flags.triptych.paused": true }).then(Boolean));
  await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] });
  for (const [answer, name] of [
    ["no", "Ada"],
    ["yes", "Bex"],
  ]) {
    await gm.press(gm.turnBar, "End Turn");
    await gm.answer(answer);
    expect(await turnOf(gm)).toEqual([1, name]);
  }
  await gm.press(gm.turnBar, "Resume");
  expect(await turnOf(gm)).toEqual([2, "Ada"]);
});

test("an ability's dialog invests the spare dice that are ticked, and Undo puts them back", async ({ open }) => {
  const { gm } = await stage(open, { ruleset: 3 });
  await gm.fight("Ada", "Bex");
  const holders = async () => (await gm.system("Ada")).turn.pool.map(({ holder }) => holder !== null);
  await gm.press(gm.turnBar, "Jab");
  await gm.click(gm.dialog.locator("[name='invest.1']"));
  await gm.submit();
  expect(await holders()).toEqual([true, false, true, true]);
  await gm.press(gm.card(), "Undo");
  expect(await holders()).toEqual([false, false, false, false]);
});

for (const ruleset of [1, 2, 3])
  test(`a player's ordinary attack is three clicks from the map to the damage, in Ruleset ${ruleset}`, async ({
    open,
  }) => {
    const { world, gm } = await stage(open, { ruleset });
    const player = await world.join("player");
    await player.dice(...(ruleset === 3 ? [5, 5, 5, 5] : []));
    await gm.fight("Ada", "Bex");
    await player.press(player.turnBar, "Jab");
    await player.submit(1, 1, 1);
    await player.press(player.card(), "Apply");
    expect(await lpOf(gm, "Dread")).toEqual([5]);
  });
