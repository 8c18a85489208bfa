import { expect, test } from "vitest";
import { valuesToSave } from "../../src/foundry/shared/sheets/form-data.ts";

const changed = (name, mayBeBlank = false) => ({ name, mayBeBlank });

test("only the control that changed is saved, or the whole form if none did", () => {
  const form = { name: "Kuro", "system.wounds": 0 };
  expect(valuesToSave(form, changed("system.wounds"))).toEqual({ "system.wounds": 0 });
  expect(valuesToSave(form, null)).toEqual(form);
});

test("a blank name is not saved", () => {
  expect(valuesToSave({ name: "  " }, changed("name"))).toEqual({});
});

test("a number that was cleared or typed as letters is not saved", () => {
  expect([null, NaN].map((bond) => valuesToSave({ bond }, changed("bond")))).toEqual([{}, {}]);
});

test("a cleared number is saved as null if its field may be blank", () => {
  expect(valuesToSave({ base: null }, changed("base", true))).toEqual({ base: null });
});
