// The list of targets in a Manifest dialog: its order, what it tells to whom, and the target that it opens with.
import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { layoutFaults } from "./layout.js";
import { stage } from "./manifest-cast.js";

const list = (tab) => text(tab.dialog.locator(".t-target-rows"));
const ticked = (tab) => tab.dialog.locator("[data-choice=targets] label:has(:checked) span").allInnerTexts();
const editToken = (gm, name, data) =>
  gm.run(async ([own, to]) => Boolean(await game.scenes.active.tokens.getName(own).update(to)), [name, data]);

async function openDialog(tab, name, choices) {
  await tab.closeWindows();
  await tab.run(([own, given]) => void named(own).system.roll(given), [name, choices]);
  await tab.dialog.waitFor();
}

async function addWild(gm, name, [x, y], system = {}) {
  await gm.create({
    name,
    type: "manifestation",
    prototypeToken: { actorLink: true },
    system: { tier: 3, bond: 3, emotion: "grief", ...system },
  });
  await gm.place(name, x, y);
}

test("foes in reach come first, those out of the fight are folded, and each user is told what they may know", async ({
  open,
}) => {
  const { world, gm } = await stage(open);
  await addWild(gm, "Far", [9, 3]);
  await addWild(gm, "Idler", [11, 5]);
  await addWild(gm, "Lurker", [3, 3]);
  await addWild(gm, "Husk", [2, 4], { lp: { value: 0 } });
  await editToken(gm, "Lurker", { hidden: true });
  await gm.edit("Dread", { lp: { value: 6 } });
  await gm.fight("Ada", "Bex", "Far");
  const player = await world.join("player");

  await openDialog(gm, "Rage", { ability: "Jab" });
  await gm.click(gm.dialog.locator("summary"));
  expect(await list(gm)).toBe(
    "Foes in reach Dread Bex caustic 6 / 9 LP 3 spaces Lurker HIDDEN 9 / 9 LP 1 space " +
      "Foes out of reach Far 9 / 9 LP 7 spaces Allies Joy Ada 9 / 9 LP 2 spaces " +
      "Out of the fight (2) Husk fallen Idler 9 / 9 LP 9 spaces",
  );
  expect([await text(gm.dialog.locator(".t-choices .t-sentence")), await ticked(gm)]).toEqual([
    expect.stringMatching(/^Jab: /),
    ["Dread"],
  ]);
  expect(await gm.dialog.getByRole("checkbox", { name: /Husk/ }).isDisabled()).toBe(true);
  await gm.choose("Idler");
  expect([await ticked(gm), await gm.page.evaluate(() => document.activeElement.checked)]).toEqual([["Idler"], true]);

  const dreadToPlayer = async () => {
    await openDialog(player, "Rage", { ability: "Jab" });
    return text(player.dialog.locator("label", { hasText: "Dread" }));
  };
  expect(await dreadToPlayer()).toBe("Dread Bex 3 spaces");
  expect(await player.dialog.innerHTML()).not.toContain("Lurker");
  await editToken(gm, "Dread", { displayBars: 30 });
  await gm.roll("Dread", { ability: "Jab", override: true });
  expect(await dreadToPlayer()).toBe("Dread Bex caustic 70% LP 3 spaces");
  await editToken(gm, "Dread", { disposition: -2 });
  await editToken(gm, "Bex", { hidden: true });
  expect(await dreadToPlayer()).toBe("Dread caustic 3 spaces");
  await gm.run(async () => Boolean(await named("Dread").update({ ownership: { default: 2 } })));
  expect(await dreadToPlayer()).toBe("Dread caustic 6 / 9 LP 3 spaces");
});

test("a dialog opens with the likeliest foe ticked, unless it has been aimed or does no harm", async ({ open }) => {
  const { gm, tokens } = await stage(open);
  await gm.run(async () => {
    const system = { kind: "support", range: 4, power: { kind: "heal" } };
    await named("Rage").createEmbeddedDocuments("Item", [{ name: "Mend", type: "ability", system }]);
  });
  await openDialog(gm, "Rage", { ability: "Jab" });
  const seen = [await ticked(gm)];
  for (const [label, group] of [
    ["Mend", "ability"],
    ["Blast", "ability"],
    ["Joy", "targets"],
    ["Mend", "ability"],
  ]) {
    await gm.choose(label, group);
    seen.push(await ticked(gm));
  }
  expect(seen).toEqual([["Dread"], [], ["Dread"], ["Joy"], ["Joy"]]);

  await openDialog(gm, "Rage", { ability: "Jab", targets: [] });
  expect(await ticked(gm)).toEqual([]);
  await gm.closeWindows();
  expect(
    await gm
      .card(await gm.roll("Rage", { ability: "Jab" }))
      .locator(".t-targets")
      .count(),
  ).toBe(0);
  await editToken(gm, "Dread", { x: 1800 });
  await openDialog(gm, "Rage", { ability: "Jab" });
  expect(await ticked(gm)).toEqual([]);
  await gm.target(tokens.Joy);
  await openDialog(gm, "Rage", { ability: "Jab" });
  expect(await ticked(gm)).toEqual(["Joy"]);
});

test("on a laptop the Adventure's burst has ten targets in sight beside its map, and an opened fold stays on screen", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.page.setViewportSize({ width: 1366, height: 657 });
  await gm.run(async () => {
    const [adventure] = await game.packs.get("triptych.manifest-adventure").getDocuments();
    await adventure.import();
    await game.scenes.getName("Saltgate Ferry Terminal").activate();
  });
  await openDialog(gm, "Cinder Hound", { ability: "Flare Up" });
  const inSight = await gm.dialog.locator("[data-choice=targets] input").evaluateAll(
    (all) =>
      all.filter((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === one;
      }).length,
  );
  expect(inSight).toBeGreaterThanOrEqual(10);
  expect(await gm.dialog.evaluate(layoutFaults)).toEqual([]);

  // More than 20 who are out of the fight would get a menu in place of the fold.
  await gm.run(async () => {
    const spare = /Coat|Scarf|Umbrella|Trunk/;
    for (const one of [...game.scenes.active.tokens, ...game.actors]) if (spare.test(one.name)) await one.delete();
  });
  await gm.fight("Agent Marlowe", "Kettle Imp");
  await openDialog(gm, "Cinder Hound", { ability: "Ember Bite" });
  await gm.click(gm.dialog.locator("summary"));
  await expect.poll(() => gm.dialog.evaluate(layoutFaults)).toEqual([]);
});

test("a token with the secret disposition is not offered to a player", async ({ open }) => {
  const { world, gm } = await stage(open);
  await editToken(gm, "Dread", { disposition: -2 });
  await gm.fight("Ada", "Bex");
  const player = await world.join("player");
  for (const tab of [gm, player]) await openDialog(tab, "Rage", { ability: "Jab" });
  expect([await ticked(gm), await ticked(player)]).toEqual([["Dread"], []]);
  expect(await player.dialog.innerHTML()).not.toContain("Dread");
});
