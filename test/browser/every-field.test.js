// Finds the fields in the page, so that a new one is typed in too.
import { expect } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { postEveryCard } from "./every-card.js";
import { test } from "./fixture.js";

/** A write takes as long as several keys, so saves land in the middle of later fields. */
const SLOW = { delay: 30 };
const KEYS = { delay: 10 };
const FIELDS = ":is(input, select, textarea):not(prose-mirror *)";
const typesOf = (documentName) => Object.keys(manifest.documentTypes[documentName]);

/** Data that shows the fields which a new document of its type does not. */
const VARIANTS = {
  soulAgent: [{}, { antagonist: true }],
  spirit: [{}, { faction: "psychopomp" }],
  power: [{}, { kind: "own" }],
  gear: [{ effect: { kind: "condition" } }, { effect: { kind: "text" } }],
  ability: [
    { power: { kind: "condition" }, sync: { kind: "text" } },
    { power: { kind: "lower" }, sync: { kind: "swap" }, burst: 1 },
    { kind: "passive" },
    { kind: "reaction", reaction: { kind: "condition" } },
  ],
};

/** Runs in the page. For each field, the keys that give it another legal value, and that value. */
function planEdits(fields) {
  globalThis.idOf = ({ name, dataset }) => name || JSON.stringify({ ...dataset });
  const editOf = (field) => {
    const { type, name, value, min, max, step } = field;
    if (type === "text") return { text: `Typed ${(globalThis.typed = (globalThis.typed ?? 0) + 1)}` };
    if (type === "checkbox") return { key: "Space", value: !field.checked };
    if (type === "select-one") {
      const by = field.selectedIndex > 0 ? -1 : 1;
      return { key: by < 0 ? "ArrowUp" : "ArrowDown", value: field.options[field.selectedIndex + by].value };
    }
    if (type !== "number") throw new Error(`This test cannot fill in ${field.outerHTML}`);
    if (step === "any") return { text: "0.75" };
    // A limit must leave room for the numbers that it limits.
    if (/\.(max|slots)$/.test(name)) return { text: max };
    const number = Number(value || min);
    return { text: String(max && number >= Number(max) ? number - 1 : number + 1) };
  };
  return Object.fromEntries(fields.map((field) => [idOf(field), editOf(field)]));
}

/** Tabs from the first field to the last, filling in each, and never waits. Resolves to the values by field. */
async function fillIn({ page, world }, fields) {
  const left = new Map(Object.entries(await fields.evaluateAll(planEdits)));
  const expected = Object.fromEntries([...left].map(([id, { text, value }]) => [id, text ?? String(value)]));
  if (left.size > 0) await fields.first().evaluate((first) => [first.focus(), first.select?.()]);
  for (let stops = 0; left.size > 0 && stops < 150; stops++) {
    const id = await page.evaluate(() => idOf(document.activeElement));
    const { text, key } = left.get(id) ?? {};
    if (left.delete(id)) await (text ? page.keyboard.type(text, KEYS) : page.keyboard.press(key));
    await page.keyboard.press("Tab");
  }
  await world.settled();
  expect([...left.keys()]).toEqual([]);
  return expected;
}

/** Opens every rich-text editor at once, and then saves one after another. */
async function writeTexts({ page, world }, sheet) {
  await sheet.evaluate((form) => form.querySelector("a[data-tab=texts]")?.click());
  const editors = await sheet.locator("prose-mirror").all();
  const expected = {};
  for (const editor of editors) {
    const name = await editor.getAttribute("name");
    await editor.locator(".toggle").press("Enter");
    await page.keyboard.type((expected[name] = name));
  }
  for (const editor of editors) await editor.locator(".save").press("Enter");
  await world.settled();
  return expected;
}

test("with slow writes, all that is typed in each field of each sheet is saved", async ({ open }) => {
  const gm = await (await open({ world: "empty", ...SLOW })).join("gm");
  const sheet = gm.page.locator(".triptych-sheet");
  const stored = (expected) =>
    gm.page.evaluate(
      (names) =>
        Object.fromEntries(names.map((name) => [name, String(foundry.utils.getProperty(edited._source, name))])),
      Object.keys(expected),
    );
  const documents = ["Actor", "Item"].flatMap((documentName) =>
    typesOf(documentName).flatMap((type) => (VARIANTS[type] ?? [{}]).map((system) => ({ documentName, type, system }))),
  );
  for (const data of documents) {
    await gm.run(async ({ documentName, ...own }) => {
      globalThis.edited = await CONFIG[documentName].documentClass.create({ name: "New", ...own });
      await edited.sheet.render({ force: true, renderContext: `create${documentName}` });
    }, data);
    // A menu can change which fields there are, and a spirit's faction its Energy, so the last menu goes first.
    const typed = await fillIn(gm, sheet.locator(`${FIELDS}:not(select)`));
    expect({ ...data, ...(await stored(typed)) }).toEqual({ ...data, name: expect.any(String), ...typed });
    for (const menu of (await sheet.locator("select").evaluateAll((all) => all.map(({ name }) => name))).toReversed()) {
      const picked = await fillIn(gm, sheet.locator(`select[name="${menu}"]`));
      expect(await stored(picked)).toEqual(picked);
    }
    const written = await writeTexts(gm, sheet);
    expect(await stored(written)).toEqual(written);
    await gm.closeWindows();
  }
});

test("with slow writes, all that is typed in each field of each card is saved", async ({ open }) => {
  const world = await open(SLOW);
  const gm = await world.join("gm");
  await postEveryCard(gm);
  await gm.setting("programPace", 0);
  await gm.fight("Agent Vesper", "Agent Marlowe");
  await gm.run(() => game.triptych.playTurn().then(Boolean));
  const posted = await gm.run(() => game.messages.map(({ id, type }) => ({ id, type })));
  expect(new Set(posted.map(({ type }) => type))).toEqual(new Set(typesOf("ChatMessage")));

  const typed = [];
  for (const { id } of posted) typed.push(...Object.values(await fillIn(gm, gm.card(id).locator(FIELDS))));
  await gm.reload();
  const shown = await gm.page
    .locator(`#chat-log ${FIELDS}`)
    .evaluateAll((fields) => fields.map(({ type, checked, value }) => (type === "checkbox" ? String(checked) : value)));
  expect([shown, typed.length > 3]).toEqual([typed, true]);
});
