import { expect } from "vitest";
import { onBoth, test } from "./fixture.js";

onBoth("the self-check passes, shows players nothing, and leaves the world as it was", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.target(await gm.place("Ishi", 1, 1));
  await gm.roll("Kuro");
  const world = () =>
    gm.run(() =>
      JSON.stringify([
        game.actors.contents,
        game.items.contents,
        game.messages.contents,
        game.scenes.contents,
        game.scenes.viewed.id,
      ]),
    );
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

test("the self-check removes what an interrupted one left, and reports a deprecation of ours alone", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty", canvas: 0 })).join("gm");
  const { text, left } = await gm.run(async () => {
    await Actor.implementation.create({ name: "Triptych self-check: hero", type: "hero" });
    const deprecate = (name, file) =>
      console.warn(
        Object.assign(new Error(`${name} is old.\nDeprecated since Version 13`), { stack: `at /${file}/main.js` }),
      );
    Hooks.once("createItem", () => [deprecate("Ours", "systems/triptych"), deprecate("Theirs", "modules/other")]);
    return { text: (await game.triptych.selfCheck()).text, left: game.actors.size };
  });
  expect([left, text.split("\n").filter((line) => /^(FAIL|skip)/.test(line))]).toEqual([
    0,
    [
      "skip  move and push a token: the game canvas is disabled",
      "FAIL  cause no deprecation warning: Error: Ours is old. Deprecated since Version 13",
    ],
  ]);
});
