import { expect } from "vitest";
import { onBoth, test } from "./fixture.js";

const cardCount = (tab) => tab.run(() => game.messages.size);

onBoth("a double-click on a sheet's or a card's button acts once", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.edit("Kuro", { energy: { white: 1, black: 3 } });
  const sheet = await gm.sheet("Kuro");
  await gm.press(sheet, "Help a spirit on", { twice: true });
  await gm.press(sheet, /^Midnight Fang/, { twice: true });
  const { energy, origami } = await gm.system("Kuro");
  expect([energy.white, origami.uses, await gm.dialog.count()]).toEqual([2, 1, 0]);

  await gm.closeWindows();
  const { anger } = (await gm.system("Agent Marlowe")).stats;
  const card = await gm.roll("Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] });
  await gm.press(gm.card(card), "Boost +1 POWER", { twice: true });
  expect((await gm.system("Agent Marlowe")).stats.anger).toBe(anger - 1);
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
