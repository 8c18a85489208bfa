import { expect } from "vitest";
import { test, text } from "./fixture.js";

test("a Hero's Skills keep the order that they are dragged into, whatever their ranks", async ({ open }) => {
  const player = await (await open()).join("player");
  const rows = (await player.sheet("Yaretzi")).locator("[data-list=skill] .t-item");
  const names = () => rows.locator(".t-item-name").allInnerTexts();
  const [first, second, third] = await names();
  await player.drag(rows.nth(2), rows.first());
  await player.drag(rows.nth(2), rows.nth(1));
  expect(await names()).toEqual([third, second, first]);
});

test("a Skill that is dragged to another list moves there in edit mode, and in play says so", async ({ open }) => {
  const player = await (await open()).join("player");
  const sheet = await player.sheet("Kuro");
  const [primary, secondary] = [0, 1].map((place) => sheet.locator("[data-list=skill]").nth(place));
  const drag = () => player.drag(secondary.locator(".t-item").first(), primary.locator(".t-item"));
  await drag();
  expect([await player.notices(), await primary.locator(".t-item").count()]).toEqual([
    [expect.stringContaining("Press Edit")],
    1,
  ]);
  await player.press(sheet, "Edit");
  await drag();
  expect(await primary.locator(".t-item").count()).toBe(2);
});

test("a link or a roll in an item's name stays text in chat", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const name = await gm.run(async () => {
    const item = named("Yaretzi").items.getName("Pickpocket");
    await item.update({ name: `@UUID[${named("Kuro").uuid}]{Ruk} [[/swan 18]] [[1d6]]` });
    await item.system.show();
    return item.name;
  });
  const titleOf = (id) => text(gm.card(id).locator(".t-title"));
  expect([await titleOf(), await titleOf(await gm.roll("Yaretzi", { item: name }))]).toEqual([name, name]);
  expect(await gm.page.locator("#chat-log :is(.content-link, .inline-roll, .t-roll-link)").count()).toBe(0);
});
