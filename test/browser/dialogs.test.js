import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { stage } from "./manifest-cast.js";

const offered = (tab) => tab.dialog.locator("[data-choice=targets] label span").allInnerTexts();

test("the difficulty that is lit is the number in the box, whichever was touched last", async ({ open }) => {
  const player = await (await open()).join("player");
  await player.press(await player.sheet("Yaretzi"), /^Pickpocket/);
  await player.choose("Against a number");
  const box = player.dialog.locator("[name=target]");
  const lit = () => player.dialog.locator("[data-choice=preset] label:has(:checked) span").allInnerTexts();
  await player.type(box, "24");
  expect(await lit()).toEqual(["Hard"]);
  await player.type(box, "14");
  await player.type(box, "25");
  expect(await lit()).toEqual([]);
  await player.choose("Challenging");
  expect([await box.inputValue(), await text(player.dialog)]).toEqual(["14", expect.stringContaining("to reach 14")]);
});

test("an open dialog says what a number out of range counts as, and follows a wound taken meanwhile", async ({
  open,
}) => {
  const player = await (await open()).join("player");
  await player.press(await player.sheet("Kuro"), /^Offensive/);
  await player.unfold();
  await player.type(player.dialog.locator("[name=adder]"), "99");
  const preview = player.dialog.locator(".t-preview");
  expect([await player.notices(), await text(preview)]).toEqual([
    [expect.stringMatching(/99.*20|20.*99/)],
    expect.stringContaining("3d6 + 20"),
  ]);
  await player.edit("Kuro", { wounds: 2 });
  expect(await text(preview)).toContain("1d6 + 20");
});

test("a Strike names its Origami, warns of a scratch, is not aimed at its roller, and shows a Void defence", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  const origami = { name: "Paper Tiger", type: "origami", system: { quality: "offensive" } };
  await gm.run(async (item) => Boolean(await named("Kuro").createEmbeddedDocuments("Item", [item])), origami);
  await gm.edit("Kuro", { energy: { white: 2, black: 2, triangles: 0 } });
  await gm.roll("Kuro", { item: "Paper Tiger" });
  await gm.press(await gm.sheet("Kuro"), /^Offensive/);
  expect(await text(gm.dialog.locator(".t-parts"))).toMatch(/^Offensive \+2 Paper Tiger \+2/);
  await gm.submit(4, 4, 4, 4, 1);
  const strike = gm.card(await gm.lastCard());

  await gm.target(await gm.place("Kuro", 1, 1));
  await gm.press(strike, "Apply");
  expect([(await gm.notices()).length, await strike.locator(".t-targets").count()]).toEqual([1, 0]);
  await gm.press(strike, "Choose targets");
  expect(await offered(gm)).toEqual(["The Lantern Widow", "Ishi"]);
  await gm.choose("Ishi");
  await gm.submit();

  expect(await text(strike)).toMatch(/kill outright(?!.*scratches)/);
  await gm.edit("Kuro", { energy: { triangles: 4 } });
  expect(await text(strike)).toMatch(/kill outright .*scratches out a slot/);

  const skill = { name: "Dodging", type: "skill", system: { area: "void" } };
  await gm.run(async (item) => Boolean(await named("Ishi").createEmbeddedDocuments("Item", [item])), skill);
  await gm.roll("Ishi", { answers: await strike.getAttribute("data-message-id"), skill: "Dodging", white: 1 });
  const player = await gm.world.join("player");
  expect(await text(player.page.locator("#chat-log"))).toContain("Defends with 11");
});

test("Manifest questions an idle item, keeps an attack off its user, and says why a pool is gone", async ({ open }) => {
  const { gm } = await stage(open);
  const uses = () => gm.run(() => named("Ada").items.getName("Field Dressing").system.uses.value);
  const before = await uses();
  await gm.press(await gm.sheet("Ada"), /^Field Dressing/);
  await gm.choose("Joy");
  await gm.submit();
  expect(await text(gm.page.locator("dialog"))).toContain("already has full LP");
  await gm.answer("no");
  expect(await uses()).toBe(before);

  await gm.closeWindows();
  await gm.press(gm.card(await gm.roll("Rage", { item: "Jab", targets: ["Dread"] })), "Choose targets");
  expect((await offered(gm)).toSorted()).toEqual(["Dread", "Joy"]);

  await gm.setting("ruleset", 3);
  await gm.fight("Ada", "Bex");
  await gm.tracker("nextTurn");
  await gm.tracker("previousTurn");
  const turn = await text((await gm.sheet("Ada")).locator(".t-turn"));
  expect(turn).toContain("pool was discarded");
  expect(turn).not.toMatch(/Drag a die|is rolled as/);
});

test("Manifest's cards list what a player cares about, and no bookkeeping", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.fight("Ada", "Bex");
  await gm.edit("Joy", { benched: true });
  await gm.press(await gm.sheet("Ada"), /^Manifest/);
  expect(await text(gm.card().locator(".t-changes"))).toBe("Actions 2 → 1");

  await gm.edit("Joy", { benched: true });
  await gm.edit("Dread", { lp: { value: 4 } });
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect(await text(gm.card())).toMatch(/The fight is over Dread: LP 4 → 9 Undo$/);
});
