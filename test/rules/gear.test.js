import { expect, test } from "vitest";
import { useOnce } from "../../src/rules/gear.ts";
import { refusal } from "./refusals.js";

test("gear with no uses left cannot be used", () => {
  expect(refusal(() => useOnce({ uses: { value: 0, max: 2 } }))).toBe("noUses");
});

test("gear loses a use, unless its uses are unlimited", () => {
  expect([2, 0].map((max) => useOnce({ uses: { value: max, max } }).uses.value)).toEqual([1, 0]);
});
