import { expect, test } from "vitest";
import { choiceControl, numberOptions } from "../../src/foundry/core/dialogs/controls.ts";
import { signed } from "../../src/foundry/core/text/translate.ts";

test("numberOptions counts from 0, and disables what cannot be afforded", () => {
  expect(numberOptions(2, 1)).toEqual([
    { value: 0, label: "0", disabled: false },
    { value: 1, label: "1", disabled: false },
    { value: 2, label: "2", disabled: true },
  ]);
});

test("choiceControl checks only the picked option", () => {
  const { options } = choiceControl("luck", "Luck", numberOptions(2), 1);
  expect(options.map(({ checked }) => checked)).toEqual([false, true, false]);
});

test("signed writes a plus or a true minus sign", () => {
  expect([2, 0, -2].map(signed)).toEqual(["+2", "+0", "−2"]);
});
