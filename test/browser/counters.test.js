import { expect } from "vitest";
import { AWKWARD_NAME, onBoth, test, text } from "./fixture.js";

const HARM = { name: "Harm", max: 4, steps: [{ at: 2, label: "Shaken" }] };
const BLACK = { quality: "perceptive", black: 1 };
const SECRET = /attention|noticed|warned|jinx|doomed/i;

/** Calls `game.triptych.counters` on the actor of this name, or on the world. */
function call(tab, method, holder, ...rest) {
  return tab.run(
    ([name, who, given]) => game.triptych.counters[name](who === "world" ? who : named(who), ...given),
    [method, holder, rest],
  );
}

async function valueOf(tab, holder, name) {
  return (await call(tab, "get", holder, name)).value;
}

/** The counters' cards that this user can read, as Export Chat Log writes them. */
function counterCards(tab) {
  return tab.run(() =>
    game.messages
      .filter(({ type, visible }) => type === "counter" && visible)
      .map((message) => message.export().split("\n").slice(1).join(" | ")),
  );
}

/** All that is drawn or written for this user: the page's markup, notices, and the chat's export. */
function allShown({ page }) {
  return page.evaluate(() =>
    [
      document.body.outerHTML,
      ...sandbox.notices.map((notice) => notice.text),
      ...game.messages.map((message) => message.export() + message.content),
    ].join("\n"),
  );
}

onBoth("a GM adds a counter, its owner moves it, and a run of clicks is one card with Undo", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const sheet = await gm.sheet("Yaretzi");
  expect(await text(sheet)).not.toContain("Counters");
  await gm.press(sheet, "Edit");
  await gm.press(sheet, "Add a counter");
  const typed = { name: AWKWARD_NAME, max: "4", "steps.0.at": "2", "steps.0.label": "<i>Shaken</i>" };
  for (const [name, value] of Object.entries(typed)) await gm.type(gm.dialog.locator(`[name="${name}"]`), value);
  await gm.submit();

  const own = await player.sheet("Yaretzi");
  for (let clicks = 0; clicks < 5; clicks++) await player.press(own, `Raise ${AWKWARD_NAME}`);
  await player.press(own, `Lower ${AWKWARD_NAME}`);
  expect(await text(own.locator(".t-counter"))).toBe(`${AWKWARD_NAME} <i>Shaken</i> 3 / 4`);
  expect(await counterCards(gm)).toEqual([`Yaretzi | ${AWKWARD_NAME}: 0 → 3 of 4 | <i>Shaken</i>`]);
  expect(await text(gm.card())).toContain(`${AWKWARD_NAME} Yaretzi 0 → 3 of 4 <i>Shaken</i>`);
  await player.press(own, "Edit");
  expect(await own.locator("[data-action$=Counter]:not([data-action=moveCounter])").count()).toBe(0);

  await call(gm, "update", "Yaretzi", AWKWARD_NAME, { name: "Harm", max: 9 });
  await player.closeWindows();
  await player.press(player.card(), "Undo");
  expect(await call(gm, "get", "Yaretzi", "harm")).toMatchObject({ value: 0, max: 9, step: null });
});

test("the world's counters are managed in the party view, and players see only those that are shown", async ({
  open,
}) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const button = player.page.locator("#actors").getByRole("button", { name: "Counters" });
  await call(gm, "add", "world", { name: "Jinx", max: 3, secret: true, steps: [{ at: 1, label: "Doomed" }] });
  expect(await button.count()).toBe(0);
  await call(gm, "add", "world", { name: "Dawn", max: 6 });
  await call(gm, "add", "Sunskip", HARM);
  await player.click(button);
  await gm.press(gm.page.locator("#actors"), "Party");
  const party = gm.page.locator("#triptych-party");
  for (const name of ["Raise Dawn", "Raise Jinx", "Raise Dawn", "List Dawn earlier", "Raise Harm", "Lower Harm"])
    await gm.press(party, name);
  expect(await text(party)).toMatch(/Sunskip: Harm 0 \/ 4 .*Dawn 2 \/ 6 Jinx GM ONLY Doomed 1 \/ 3/);
  expect(await text(player.page.locator("#triptych-counters .t-counters"))).toBe("Dawn 2 / 6");
  expect(await counterCards(player)).toEqual(["The world | Dawn: 0 → 2 of 6"]);
  expect(await allShown(player)).not.toMatch(SECRET);
  expect([await call(player, "move", "world", "Dawn"), await player.notices()]).toEqual([
    null,
    ["You may not move Dawn."],
  ]);

  await gm.press(party, "Delete Dawn");
  await gm.answer("no");
  expect(await valueOf(gm, "world", "Dawn")).toBe(2);
  await gm.press(party, "Delete Dawn");
  await gm.answer("yes");
  expect([await button.count(), await player.page.locator("#triptych-counters").count()]).toEqual([0, 0]);
  await gm.reload();
  // The second card is of the counter that has gone.
  for (const id of await gm.run(() => game.messages.map((one) => one.id).toReversed()))
    await gm.press(gm.card(id), "Undo");
  expect([await call(gm, "list", "world"), await gm.notices()]).toMatchObject([[{ name: "Jinx", value: 0 }], []]);
});

test("a GM's counter on a player's own actor is not on their sheet, in their macros or in their export", async ({
  open,
}) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await call(gm, "add", "Kuro", { name: "Jinx", max: 3, secret: true, steps: [{ at: 1, label: "Doomed" }] });
  await call(gm, "move", "Kuro", "Jinx");
  await call(gm, "set", "Kuro", "attention", 4);
  const sheet = await player.sheet("Kuro");
  await player.press(sheet, "Edit");
  expect(await text(sheet)).not.toContain("Counters");
  expect(await allShown(player)).not.toMatch(SECRET);
  expect(await call(player, "list", "Kuro")).toEqual([]);
  await call(player, "move", "Kuro", "Jinx");
  await call(player, "add", "Kuro", { name: "Jinx", max: 3 });
  expect(await player.notices()).toEqual([
    'There is no counter called "Jinx" here.',
    "Only a GM can add, edit or delete a counter.",
  ]);

  const exported = async (tab) => {
    await tab.closeWindows();
    await tab.click(tab.page.locator("#actors [data-uuid]", { hasText: "Kuro" }).first(), { button: "right" });
    await tab.press(tab.page, "Export for Triptych");
    await tab.dialog.waitFor();
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.submit()]);
    return (await (await download.createReadStream()).toArray()).join("");
  };
  expect(await exported(player)).not.toMatch(SECRET);
  expect(JSON.parse(await exported(gm)).entries[0]).toMatchObject({
    attention: 4,
    counters: [{ name: "Jinx", value: 1 }],
  });
});

test("the dialog says what is wrong and loses nothing, and a value that is typed has Undo", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await call(gm, "add", "Kuro", { ...HARM, value: 3 });
  const sheet = await gm.sheet("Kuro");
  await gm.press(sheet, "Edit");
  await gm.press(sheet, "Edit Harm");
  const type = (name, value) => gm.type(gm.dialog.locator(`[name="${name}"]`), value);
  for (const [name, value, warning] of [
    ["name", " ", "A counter needs a name."],
    ["name", "Hurt", ""],
    ["max", "100", "A counter's maximum must be a whole number from 1 to 99."],
    ["max", "1", "The value must be a whole number from 0 to the maximum, 1."],
    ["value", "1", 'The step "Shaken" must be at a whole number from 0 to the maximum, 1.'],
  ]) {
    await type(name, value);
    expect(await text(gm.dialog.locator(".t-preview"))).toBe(warning);
  }
  await gm.submit();
  expect(await call(gm, "get", "Kuro", "Harm")).toMatchObject({ ...HARM, value: 3 });
  await type("max", "5");
  await gm.choose("Only the GM sees it");
  await gm.submit();
  expect(await counterCards(gm)).toEqual(["Kuro | GM only | Hurt: 3 → 1 of 5"]);
  await gm.closeWindows();
  await gm.press(gm.card(), "Undo");
  expect(await valueOf(gm, "Kuro", "Hurt")).toBe(3);

  await gm.notices();
  await call(gm, "move", "Nobody", "Hurt");
  await call(gm, "move", "Kuro", "Hurt", "lots");
  await call(gm, "delete", "Kuro", "attention");
  expect(await gm.notices()).toEqual([
    'A counter is on an actor, a token or "world".',
    'A counter moves by whole numbers, and "lots" is not one.',
    "The Society's attention belongs to the game's rules. It can be moved, but not edited or deleted.",
  ]);
});

test("moves that are made at the same moment all count, and each unlinked token counts for itself", async ({
  open,
}) => {
  const [gm, player] = await (await open({ delay: 15 })).seat("gm", "player");
  await call(gm, "add", "Kuro", { name: "Debt", max: 20 });
  const thrice = () => Promise.all([1, 2, 3].map((by) => game.triptych.counters.move(named("Kuro"), "Debt", by)));
  await Promise.all([gm.run(thrice), player.run(thrice)]);
  expect(await valueOf(gm, "Kuro", "Debt")).toBe(12);

  await call(gm, "add", "The Lantern Widow", HARM);
  for (const x of [1, 2]) await gm.place("The Lantern Widow", x, 1);
  const values = await gm.run(async () => {
    const { contents: tokens } = game.scenes.active.tokens;
    await game.triptych.counters.move(tokens[0], "Harm", 2);
    return tokens.map((token) => game.triptych.counters.get(token, "Harm").value);
  });
  expect(values).toEqual([2, 0]);
});

onBoth("Black draws the Society's attention, which only the GM is told of, and Undo takes back", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const attention = () => valueOf(gm, "Kuro", "attention");
  await gm.edit("Kuro", { energy: { white: 1, black: 3, triangles: 3, scratched: 0 } });
  await player.roll("Kuro", { quality: "perceptive", white: 1 });
  expect(await attention()).toBe(0);
  const first = await player.roll("Kuro", BLACK);
  expect([await attention(), await counterCards(gm)]).toEqual([1, []]);
  const scratching = await player.roll("Kuro", BLACK);
  expect(await counterCards(gm)).toEqual(["Kuro | GM only | The Society's attention: 4 of 8 | Warned"]);
  expect(await text(gm.card(scratching))).toContain("The Society's attention (GM only) 1 → 4");
  await player.sheet("Kuro");
  expect(await allShown(player)).not.toMatch(SECRET);

  await player.closeWindows();
  await player.press(player.card(scratching), "Undo");
  expect(await attention()).toBe(1);
  await gm.press(await gm.sheet("Kuro"), "Lower The Society's attention");
  await player.press(player.card(first), "Undo");
  expect([await attention(), (await gm.system("Kuro")).energy.triangles, await player.notices()]).toEqual([0, 3, []]);
  expect(await allShown(player)).not.toMatch(SECRET);
});

test("a GM who was away is told once of the step that was reached", async ({ open }) => {
  const world = await open();
  const player = await world.join("player");
  await player.edit("Kuro", { energy: { white: 0, black: 4, triangles: 0, scratched: 0 } });
  for (let rolls = 0; rolls < 2; rolls++) await player.roll("Kuro", BLACK);
  const gm = await world.join("gm");
  await gm.reload();
  await player.roll("Kuro", BLACK);
  expect(await counterCards(gm)).toEqual(["Kuro | GM only | The Society's attention: 2 of 8 | Noticed"]);
  await call(gm, "move", "Kuro", "attention");
  expect((await counterCards(gm)).slice(1)).toEqual(["Kuro | GM only | The Society's attention: 3 → 4 of 8 | Warned"]);
  expect(await allShown(player)).not.toMatch(SECRET);
});

test("an antagonist, another faction and a world with the setting off draw no attention", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const energy = { white: 0, black: 4 };
  await gm.create({ name: "Rival", type: "soulAgent", system: { antagonist: true, energy } });
  await gm.create({ name: "Moloch", type: "soulAgent", system: { faction: "geistesser", energy } });
  await gm.create({ name: "Novice", type: "soulAgent", system: { energy, attention: 1 } });
  const drawn = async (name) => {
    expect(await gm.roll(name, BLACK)).not.toBeNull();
    return [(await gm.system(name)).attention, await call(gm, "list", name)];
  };
  for (const name of ["Rival", "Moloch"]) expect(await drawn(name)).toEqual([0, []]);
  const sheet = await gm.sheet("Novice");
  expect(await text(sheet)).toContain("attention");
  await gm.setting("attention", false);
  expect(await text(sheet)).not.toContain("attention");
  expect(await drawn("Novice")).toEqual([1, []]);
});

test("a player's formula reads neither a GM's counter nor the Society's attention", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await call(gm, "add", "Kuro", { name: "Jinx", value: 3, max: 3, secret: true });
  await call(gm, "set", "Kuro", "attention", 5);
  const read = (tab) =>
    tab.run(() => {
      const { attention, counters, energy } = named("Kuro").getRollData();
      return [attention, counters.map(({ value }) => value), energy.white];
    });
  expect([await read(gm), await read(player)]).toEqual([
    [5, [3], 4],
    [0, [], 4],
  ]);
});
