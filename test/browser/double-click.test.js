import { expect } from "vitest";
import { test } from "./fixture.js";

const cardCount = (tab) => tab.run(() => game.messages.size);

test("a click is ignored while the same button's last is unfinished, except on a stepper", async ({ open }) => {
  const world = await open({ delay: 100 });
  const gm = await world.join("gm");
  const { mouse, keyboard } = gm.page;
  /** Clicks with no waiting. `counts` are the browser's: 1 for a click that is not part of a quick run. */
  const clicks = async (button, ...counts) => {
    const { x, y, width, height } = await button.boundingBox();
    await mouse.click(x + width / 2, y + height / 2);
    for (const clickCount of counts.slice(1)) await Promise.all([mouse.down({ clickCount }), mouse.up({ clickCount })]);
    await world.settled();
  };
  await gm.edit("Kuro", { energy: { white: 0, black: 4 } });
  const sheet = await gm.sheet("Kuro");
  await clicks(sheet.getByRole("button", { name: "Help a spirit on" }), 1, 1);
  await clicks(sheet.getByRole("button", { name: /^Midnight Fang/ }), 1, 1);
  await sheet.getByRole("button", { name: "Help a spirit on" }).focus();
  for (const step of ["down", "down", "up"]) {
    await keyboard[step]("Enter");
    await world.settled();
  }
  const { energy, origami } = await gm.system("Kuro");
  expect([energy.white, origami.uses]).toEqual([2, 1]);

  await gm.closeWindows();
  await gm.edit("Agent Marlowe", { stats: { anger: 9 } });
  const card = await gm.roll("Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] });
  const boosts = [];
  for (const counts of [
    [1, 2],
    [1, 1],
    [1, 2, 3, 3],
  ]) {
    await clicks(gm.card(card).getByRole("button", { name: "Boost +1 POWER" }), ...counts);
    boosts.push(await gm.run((id) => game.messages.get(id).system.boost.power, card));
  }
  expect(boosts).toEqual([1, 3, 7]);
});

test("the second click of a double-click on a dialog does not reach the control beneath it", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const sheet = await gm.sheet("Kuro");
  await gm.press(sheet, /^Perceptive/, { twice: true });
  expect([await gm.dialog.count(), await cardCount(gm)]).toEqual([1, 0]);

  const step = await sheet.getByRole("button", { name: "Wounded" }).boundingBox();
  await gm.dialog.evaluate((dialog, { x, y }) => {
    const [frame, button] = [dialog, dialog.querySelector("[type=submit]")].map((one) => one.getBoundingClientRect());
    const left = frame.x + x + 10 - (button.x + button.width / 2);
    const top = frame.y + y + 10 - (button.y + button.height / 2);
    Object.assign(dialog.style, { left: `${left}px`, top: `${top}px` });
  }, step);
  await gm.click(gm.dialog.locator("[type=submit]"), { twice: true });
  expect([await cardCount(gm), (await gm.system("Kuro")).wounds]).toEqual([1, 0]);
});
