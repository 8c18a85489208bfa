import { expect } from "vitest";
import { test } from "./fixture.js";

test("hooks come before and after a roll and an apply, and those before can change or cancel it", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.run(() => {
    globalThis.heard = [];
    for (const hook of ["preRoll", "roll", "preApply", "apply"]) Hooks.on(`triptych.${hook}`, () => heard.push(hook));
    Hooks.on("triptych.preRoll", (roller, choices) => Object.assign(choices, { adder: 9 }) && roller.name !== "Ishi");
    Hooks.once("triptych.preApply", () => false);
  });
  expect(await gm.roll("Ishi")).toBeNull();
  const card = await gm.roll("Kuro", { targets: ["Ishi"] }, [1, 1, 1]);
  await gm.press(gm.card(card), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(0);
  await gm.press(gm.card(card), "Apply");
  expect([(await gm.system("Ishi")).wounds, await gm.run(() => heard)]).toEqual([
    1,
    ["preRoll", "preRoll", "roll", "preApply", "preApply", "apply"],
  ]);
});
