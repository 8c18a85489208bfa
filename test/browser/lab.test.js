import { expect } from "vitest";
import { playMatchup } from "../../src/lab/manifest/results.ts";
import { MARLOWE, matchup, OKORO } from "../lab/matchups.js";
import { test, text } from "./fixture.js";

async function openLab(gm) {
  await gm.press(gm.page.locator("#actors"), "Playtest Lab");
  const lab = gm.page.locator("#triptych-lab");
  await lab.waitFor();
  await gm.press(lab, "Manifest");
  return lab;
}

test("the Lab runs, is cancelled, runs again, replays and saves, and changes no actor", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const actors = () => gm.run(() => game.actors.map((actor) => actor.toObject()));
  const loaded = () =>
    gm.run(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("/chunks/worker-run-")));
  const before = await actors();
  expect(await loaded()).toBe(false);
  const lab = await openLab(gm);
  expect(await loaded()).toBe(true);

  await gm.drag(gm.page.locator("#actors [data-uuid]", { hasText: "Agent Marlowe" }), lab.locator(".t-side").first());
  await gm.drag(gm.page.locator("#actors [data-uuid]", { hasText: "Kuro" }), lab.locator(".t-side").last());
  await gm.press(lab, "Run");
  await gm.drag(await gm.packEntry("manifest-agents", "Agent Okoro"), lab.locator(".t-side").last());
  await gm.type(lab.getByLabel("Battles"), "10000001");
  await gm.press(lab, "Run");
  expect(await gm.notices()).toEqual([
    "Kuro is from Black/White and Agent Marlowe from Manifest. The Lab plays one game at a time.",
    "Side 2 is empty. Give it an Agent or a Manifestation.",
    "That comes to more than the limit of ten million battles.",
  ]);

  await gm.type(lab.getByLabel("Battles"), "10000000");
  await gm.press(lab, "Run");
  await lab.locator('progress:not([value="0"])').waitFor({ timeout: 60_000 });
  expect(gm.page.workers().map((worker) => worker.url().split(":")[0])).toEqual(["blob", "blob"]);
  await gm.press(lab, "Cancel");
  await expect.poll(() => gm.page.workers().length, { timeout: 10_000 }).toBe(0);
  expect(await lab.locator(".t-report").count()).toBe(0);
  await gm.press(lab, "Run");
  await gm.closeWindows();
  expect(await gm.notices()).toEqual([expect.stringContaining("Closing the Lab stopped its run")]);
  await openLab(gm);

  await gm.type(lab.getByLabel("Battles"), "200");
  await gm.press(lab, "Run");
  const { winRate } = await playMatchup(matchup(1, MARLOWE, OKORO), { battles: 200, seed: 1 });
  const row = `Agent Marlowe ${(100 * winRate.rate).toFixed(1)}%`;
  expect(await text(lab.locator(".t-report"))).toContain(row);
  await gm.press(lab, "Replay");
  expect(await text(gm.page.locator(".t-replay-log"))).toContain("Round 1: Agent Marlowe");
  await gm.run(async () => Boolean(await foundry.applications.instances.get("triptych-replay").close()));

  await gm.press(lab, "Save as a journal");
  expect(await text(gm.page.locator(".journal-sheet"))).toContain(row);
  expect(await gm.run(() => game.journal.map(({ name }) => name))).toEqual([
    "Playtest: Agent Marlowe against Agent Okoro",
  ]);
  expect(await actors()).toEqual(before);
});

test("the Lab fills its sides from the current combat, and can use other rules than the world's", async ({ open }) => {
  const gm = await (await open({ generation: 13 })).join("gm");
  await gm.create({ name: "[[/r 1d6]]", type: "manifestation", items: ["Ember Bite"] });
  await gm.fight("Agent Vesper", "Kuro", "Agent Marlowe", "[[/r 1d6]]");
  const lab = await openLab(gm);
  await gm.setting("ruleset", 2);
  expect(await text(lab)).toMatch(/Ruleset 2/i);
  await gm.setting("ruleset", 1);
  await gm.press(lab, "Take the current combat");
  await gm.press(lab, "Rules");
  await gm.choose("Ruleset 3");
  await gm.submit();
  await gm.type(lab.getByLabel("Battles"), "10");
  await gm.press(lab, "Run");
  expect(await text(lab.locator(".t-report-head"))).toContain(
    "Agent Marlowe against Agent Vesper + The wild ones Ruleset 3",
  );
  expect(await gm.run(() => game.settings.get("triptych", "ruleset"))).toBe(1);
  await gm.press(lab, "Take Agent Vesper off this side");
  expect(await text(lab.locator(".t-warning"))).toContain("have changed since this report");
  await gm.press(lab, "Save as a journal");
  expect(await gm.run(() => game.journal.contents[0].pages.contents[0].text.content)).not.toContain("[[");
});

test("the Lab offers fewer battles for the tactical player, and Enter runs it and replays a battle", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  const lab = await openLab(gm);
  for (const [side, label] of ["Agent Marlowe", "Agent Vesper"].entries()) {
    await lab.locator(".t-side select").nth(side).selectOption({ label });
    await gm.world.settled();
  }
  await lab.getByLabel("Side 2 plays").selectOption("tactical");
  await expect.poll(() => lab.getByLabel("Battles").inputValue()).toBe("200");
  await lab.getByLabel("Battles").press("Enter");
  await lab.locator('progress:not([value="0"])').waitFor();
  await gm.press(lab, "Cancel");
  await lab.getByLabel("Battles").fill("2");
  await lab.getByLabel("Battles").press("Enter");
  expect(await text(lab.locator(".t-report-head"))).toContain("2 battles");
  expect(await text(lab.locator(".t-report"))).toContain("Agent Vesper, played tactically");
  await lab.getByLabel("Battle number").press("Enter");
  expect(await text(gm.page.locator(".t-replay-step"))).toBe("Battle 1 of seed 1");
});
