// Lost Property, played as its journal says.
import { expect } from "vitest";
import { test, text } from "./fixture.js";

/** Also checks that the map has its picture and walls, and that the first tile is in the corner. */
async function importAdventure(gm) {
  await gm.run(async () => {
    const [adventure] = await game.packs.get("triptych.manifest-adventure").getDocuments();
    await adventure.import();
    await game.scenes.getName("Saltgate Ferry Terminal").activate();
    globalThis.token = (name) => game.scenes.active.tokens.getName(name);
  });
  const map = await gm.page.locator("#grid").evaluate((grid) => {
    const { x, y } = grid.querySelector(".tile").getBBox();
    return [grid.style.getPropertyValue("--picture"), grid.querySelectorAll(".wall").length, x, y];
  });
  expect(map).toEqual([expect.stringContaining("ferry-terminal.svg"), 36, 0, 0]);
}

const statsOf = async (tab, name) => Object.values((await tab.system(name)).stats);
const targets = (tab, state = "") =>
  tab.dialog.locator(`[data-choice=targets] label:has(input${state}) span`).allTextContents();

test("the Manifest adventure's Agents take the world's starting stats, and a change of ruleset offers the new ones", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty", generation: 13 })).join("gm");
  await gm.setting("ruleset", 2);
  await importAdventure(gm);
  expect(await statsOf(gm, "Agent Quill")).toEqual([4, 4, 3, 3]);
  await gm.edit("Agent Okoro", { stats: { anger: 2, fear: 2, delight: 2, grief: 2 } });

  const changeTo = async (ruleset, answer) => {
    await gm.click(gm.page.locator('[data-menu="triptych.manifestWindow"]'));
    await gm.choose(`Ruleset ${ruleset}`);
    await gm.submit();
    await gm.answer(answer);
    return [await statsOf(gm, "Agent Quill"), await statsOf(gm, "Agent Okoro")].map((stats) => stats.join(""));
  };
  expect(await changeTo(1, "yes")).toEqual(["3333", "2222"]);
  expect(await text(gm.card())).toContain("3 Agents' stats are reset");
  expect(await changeTo(3, "no")).toEqual(["3333", "2222"]);
  const sheet = await gm.sheet("Agent Quill");
  expect(await text(sheet)).toContain("another ruleset's starting stats");
  await gm.press(sheet, "Reset");
  expect([await statsOf(gm, "Agent Quill"), await sheet.locator(".t-warning").count()]).toEqual([[1, 1, 1, 1], 0]);
});

test("the Manifest adventure's first fight is played on its tokens, and its hidden token stays hidden", async ({
  open,
}) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  await importAdventure(gm);
  await gm.click(gm.page.locator("#actors [data-entry-id]", { hasText: "Agent Marlowe" }), { button: "right" });
  await gm.press(gm.page.locator(".context-menu"), "Configure Ownership");
  await gm.page.locator("dialog select").first().selectOption("Owner");
  await gm.answer("ok");
  await gm.fight("Dust Sheet", "Kettle Imp", "Agent Marlowe");

  await gm.press(await gm.sheet("Dust Sheet"), "Open Dust Sheet");
  const wild = gm.page.locator(".triptych-sheet", { hasText: "End Turn" });
  await gm.press(wild, /^Empty Chair/);
  const listed = await targets(gm);
  expect([listed.length - new Set(listed).size, listed.includes("Sunskip")]).toEqual([0, true]);
  expect((await gm.dialog.locator("option").allTextContents()).join()).toContain("Harbour Whale");
  expect(await text(gm.dialog)).not.toContain("Boost");
  await gm.choose("Sunskip");
  await gm.choose("Hush Moth");
  expect(await targets(gm, ":checked")).toEqual(["Hush Moth"]);
  await gm.submit();
  expect(await text(gm.card())).toContain("The wild ones: Actions 2 → 1");

  await gm.tracker("nextTurn");
  await player.target(await gm.run(() => token("Kettle Imp").id));
  const sheet = await player.sheet("Agent Marlowe");
  await player.press(sheet, /^Field Dressing/);
  expect(await targets(player, ":checked")).toEqual(["Kettle Imp"]);
  expect((await targets(player)).slice(0, 3)).toEqual(["Cinder Hound", "Hush Moth", "Sunskip"]);
  expect(await targets(player)).not.toEqual(expect.arrayContaining([expect.stringMatching(/Whale|Tripwire/)]));
  await player.choose("Sunskip");
  await player.submit();
  await player.answer("yes");
  expect(await text(player.card())).toContain("Sunskip is already at full LP");

  const imp = await gm.run(async () => (await token("Kettle Imp").actor.update({ "system.lp.value": 0 })).uuid);
  expect(await player.roll("Agent Marlowe", { item: "Field Dressing", targets: [imp] })).toBeNull();
  expect(await player.notices()).toEqual(["That target is not on the field."]);
  await player.press(sheet, "Cold Stare");
  expect(await targets(player, ":enabled")).not.toContain("Kettle Imp");
});
