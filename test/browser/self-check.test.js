import { expect } from "vitest";
import { onBoth } from "./fixture.js";

onBoth("the self-check passes, shows players nothing, and leaves the world as it was", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.target(await gm.place("Ishi", 1, 1));
  await gm.roll("Kuro");
  const world = () => gm.run(() => JSON.stringify([game.actors.contents, game.items.contents, game.messages.contents]));
  const before = await world();
  await gm.click(gm.page.locator('[data-menu="triptych.selfCheckWindow"]'));
  await gm.submit();
  const report = await gm.dialog.locator("pre").innerText();
  expect(
    report
      .split("\n")
      .filter((line) => !line.startsWith("ok"))
      .slice(1),
  ).toEqual([expect.stringMatching(/^\d\d passed, 0 failed$/)]);
  await gm.submit();
  expect([await world(), JSON.stringify(await gm.run(() => sandbox.recorded))]).toEqual([
    before,
    expect.stringContaining("0 failed"),
  ]);
});
