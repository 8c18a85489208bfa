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
