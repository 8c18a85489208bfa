import { expect } from "vitest";
import { test, text } from "./fixture.js";

const focusedLabel = (tab) => tab.page.evaluate(() => document.activeElement.ariaLabel);

async function itemSheet(gm, type) {
  await gm.createByHand("Item", type, "Mine");
  return gm.page.locator(".triptych-item");
}
const itemSystem = (gm) => gm.run(() => game.items.getName("Mine").toObject().system);

/** Holds the mouse button down on a control while `meanwhile` runs. */
async function clickSlowly(tab, control, meanwhile) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await control.boundingBox();
  // A move by itself would wait for a frame.
  await Promise.all([tab.page.mouse.move(x + width / 2, y + height / 2), tab.page.mouse.down()]);
  await meanwhile();
  await tab.world.settled();
  await tab.page.mouse.up();
  await tab.world.settled();
}

test("a number keeps its point and its caret while an earlier save lands, and an open editor its text", async ({
  open,
}) => {
  const world = await open({ delay: 40 });
  const gm = await world.join("gm");
  const { keyboard } = gm.page;
  const sheet = await itemSheet(gm, "ability");
  await sheet.locator('[name="system.power.base"]').fill("2");
  await keyboard.press("Tab");
  await keyboard.type("0.");
  await world.settled();
  await keyboard.type("5");
  await keyboard.press("ArrowLeft");
  await gm.run(async () => Boolean(await game.items.getName("Mine").update({ "system.range": 7 })));
  await keyboard.type("7");
  await keyboard.press("Tab");
  await world.settled();
  expect([(await itemSystem(gm)).power, await sheet.getByLabel("Range").inputValue()]).toMatchObject([
    { base: 2, perPoint: 0.75 },
    "7",
  ]);

  const kuro = await gm.sheet("Kuro");
  await gm.press(kuro, "Notes");
  const [description, notes] = await kuro.locator("prose-mirror").all();
  for (const [editor, typed] of [
    [notes, "Half a thought"],
    [description, "Tall"],
  ]) {
    await gm.click(editor.locator(".toggle"));
    await editor.locator("textarea").fill(typed);
  }
  await gm.click(description.locator(".save"));
  expect([await text(description.locator(".editor-content")), await notes.locator("textarea").inputValue()]).toEqual([
    "Tall",
    "Half a thought",
  ]);
  await gm.closeWindows();
  await world.settled();
  expect(await gm.system("Kuro")).toMatchObject({ description: "Tall", notes: "Half a thought" });
});

test("a value and its limit are typed in either order, and what is not stored as typed says so", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const gear = await itemSheet(gm, "gear");
  await gm.type(gear.getByLabel("Uses left"), "2");
  await gm.type(gear.getByLabel("Uses at most"), "5");
  expect([(await itemSystem(gm)).uses, await gm.notices()]).toEqual([{ value: 2, max: 5 }, []]);

  for (const typed of ["9", "1.5", ""]) await gm.type(gear.getByLabel("Uses left"), typed);
  await gm.type(gear.getByLabel("Name"), " ");
  expect([await gm.notices(), await gear.getByLabel("Name").inputValue()]).toEqual([
    [
      "Uses left cannot be 9, so it is 5.",
      "Uses left cannot be 1.5, so it is 2.",
      "Uses left needs a number, so it stays 2.",
      "Name cannot be blank, so it stays Mine.",
    ],
    "Mine",
  ]);

  await gear.getByLabel("Name").fill("Half a na");
  await gm.run(async () => Boolean(await game.items.getName("Mine").delete()));
  expect(await gm.notices()).toEqual([]);

  const kuro = await gm.sheet("Kuro");
  await gm.press(kuro, "Edit");
  await gm.type(kuro.locator('[name="system.energy.white"]'), "6");
  await gm.type(kuro.locator('[name="system.energy.slots"]'), "8");
  expect([(await gm.system("Kuro")).energy, await gm.notices()]).toMatchObject([
    { white: 6, slots: 8 },
    [expect.stringContaining("cannot be 6, so it is 4.")],
  ]);

  // Luck that is spent after it was typed does not come back with a new limit.
  const hero = await gm.sheet("Yaretzi");
  await gm.press(hero, "Edit");
  await gm.type(hero.locator('[name="system.luck.value"]'), "2");
  await gm.edit("Yaretzi", { luck: { value: 0 } });
  await gm.type(hero.locator('[name="system.luck.max"]'), "4");
  expect((await gm.system("Yaretzi")).luck).toEqual({ value: 1, max: 4 });

  await gm.press(hero, "Done");
  await gm.press(hero, /^Pickpocket/);
  await gm.choose("Against a number");
  const target = gm.dialog.locator("[name=target]");
  await gm.type(target, "2.5");
  expect(await gm.notices()).toEqual([
    expect.stringContaining(`cannot be 2.5, so it is ${await target.inputValue()}.`),
  ]);
});

test("a card keeps half a word, the caret and the focus, in the log and in a copy of it", async ({ open }) => {
  const world = await open();
  const gm = await world.join("gm");
  const { keyboard } = gm.page;
  const id = await gm.roll("Ishi", { quality: "offensive" }, [6, 6, 6, 6, 5, 5]);
  // Foundry redraws a pop-out or a notification as it does a row of the log.
  await gm.run(async (own) => {
    const copy = Object.assign(document.createElement("ol"), { id: "copy" });
    const draw = async () => copy.replaceChildren(await game.messages.get(own).renderHTML());
    document.querySelector("#windows").append(copy);
    Hooks.on("updateChatMessage", draw);
    await draw();
  }, id);
  const redraw = () =>
    gm.run(async (own) => Boolean(await game.messages.get(own).update({ flavor: foundry.utils.randomID() })), id);
  const stored = () => gm.run((own) => game.messages.get(own).system.descriptors.filter(Boolean), id);

  await gm.click(gm.card(id).locator("summary"));
  await gm.card(id).getByLabel("Descriptor 1").focus();
  await keyboard.type("swft");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await keyboard.press(key);
  await redraw();
  expect([await stored(), await gm.card(id).locator("details[open]").count()]).toEqual([[], 1]);
  await keyboard.type("i");
  await redraw();
  await keyboard.press("Tab");
  await world.settled();
  await gm.page.locator("#copy").getByLabel("Descriptor 2").focus();
  await keyboard.type("silent");
  await redraw();
  await keyboard.press("Enter");
  await world.settled();
  expect([await stored(), await focusedLabel(gm)]).toEqual([["swift", "silent"], "Descriptor 3"]);

  await keyboard.type("low");
  await gm.run(() => document.querySelector("#copy").replaceChildren());
  expect(await stored()).toEqual(["swift", "silent", "low"]);

  await gm.card(id).getByLabel("Descriptor 3").focus();
  await keyboard.insertText("!".repeat(500));
  expect(await gm.notices()).toEqual([expect.stringMatching(/^That is cut at \d+ characters/)]);
});

test("a click that a redraw interrupts still acts, and a button that is used by keyboard keeps the focus", async ({
  open,
}) => {
  const world = await open();
  const gm = await world.join("gm");
  const { keyboard } = gm.page;
  const kuro = await gm.sheet("Kuro");
  await gm.press(kuro, "Edit");
  await kuro.getByLabel("Keyword").fill("Dawn");
  await clickSlowly(gm, kuro.getByRole("button", { name: "Done" }), () => undefined);
  expect([await kuro.locator("input").count(), (await gm.system("Kuro")).keyword]).toEqual([0, "Dawn"]);

  await gm.closeWindows();
  const id = await gm.roll("Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] });
  const boosts = () => gm.run((own) => game.messages.get(own).system.boost.power, id);
  const boost = gm.card(id).getByRole("button", { name: "Boost +1 POWER" });
  await clickSlowly(gm, boost, () => gm.run((own) => ui.chat.updateMessage(game.messages.get(own)), id));
  // Space pauses the game, and must not Boost again.
  await keyboard.press("Space");
  await world.settled();
  expect(await boosts()).toBe(1);
  await boost.press("Enter");
  await world.settled();
  expect([await boosts(), await focusedLabel(gm)]).toEqual([2, "Boost +1 POWER"]);

  await gm.setting("ruleset", 3);
  const agent = await gm.sheet("Agent Marlowe");
  await gm.click(agent.locator("[data-action=newTurn]"));
  const focusedDie = agent.locator(".t-member .t-pool-die:focus");
  await agent.locator(".t-pool .t-pool-die").first().press("Enter");
  await world.settled();
  await agent.locator(".t-member [data-action=invest]").first().press("Enter");
  await world.settled();
  expect(await focusedDie.count()).toBe(1);
  await keyboard.press("2");
  await world.settled();
  expect(await agent.locator(".t-member").nth(1).locator(".t-pool-die:focus").count()).toBe(1);
});

test("a box is ticked once if its sheet is redrawn while Space is down", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const sheet = await gm.sheet("Kuro");
  await gm.press(sheet, "Edit");
  await sheet.locator('[name="system.dead"]').focus();
  await gm.page.keyboard.down("Space");
  await gm.edit("Kuro", { wounds: 1 });
  await gm.page.keyboard.up("Space");
  await gm.world.settled();
  expect((await gm.system("Kuro")).dead).toBe(true);
});
