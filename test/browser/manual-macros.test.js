import { expect } from "vitest";
import { blocks } from "../docs/manual.js";
import { test } from "./fixture.js";

test("every macro in the manual runs in the demo world", async ({ open }) => {
  const gm = await (await open()).join("gm");
  for (const macro of blocks("js")) await gm.run(`(async () => { ${macro} })()`);
  expect(await gm.run(() => game.messages.map(({ type }) => type))).toEqual([
    "challenge",
    "swan",
    "powerRoll",
    "challenge",
    "challenge",
    "counter",
  ]);
  expect(await gm.notices()).toEqual([expect.stringMatching(/^0\.0\d+$/)]);
});
