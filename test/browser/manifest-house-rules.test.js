import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { GENERATIONS, test, text } from "./fixture.js";
import { lpOf, stage } from "./manifest-cast.js";

const BLEEDING = { name: "Bleeding", icon: "blood", lpPerSpace: 1, power: -2 };

async function openRules(gm, fold) {
  await gm.closeWindows();
  await gm.click(gm.page.locator('[data-menu="triptych.manifestWindow"]'));
  await gm.click(gm.dialog.locator("summary", { hasText: fold }));
  return gm.dialog;
}

const stored = (gm) => gm.run(() => game.settings.get("triptych", "houseRules"));

test("numbers typed in the dialog reach the sheets, the turn and everyone's LP", async ({ open }) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  await gm.edit("Joy", { lp: { value: 5 } });
  await gm.edit("Dread", { lp: { value: 0 } });
  await gm.create({ name: "Stray", type: "manifestation", system: { tier: 2, bond: 2 } });
  const stray = await gm.place("Stray", 8, 8);
  const dialog = await openRules(gm, "Numbers");
  for (const [label, value] of Object.entries({ Moves: 4, "Flat LP": 3, "Team size": 1, "Flat healing": 2 }))
    await gm.type(dialog.getByLabel(label, { exact: true }), String(value));
  await gm.choose("Focus");
  await gm.type(dialog.getByLabel("Focus, for teams"), "5, 2");
  expect(await text(dialog)).toContain("LP is Bond × Tier + 3");
  await gm.submit();

  expect(await stored(gm)).toEqual({ moves: 4, teamSize: 1, lpBase: 3, healBase: 2, focusBonus: [5, 2] });
  expect(await lpOf(player, "Rage", "Joy", "Dread")).toEqual([12, 8, 0]);
  expect(await gm.run((id) => game.scenes.active.tokens.get(id).actor.system.lp, stray)).toEqual({ value: 7, max: 7 });
  await gm.fight("Ada", "Bex");
  const sheet = await player.sheet("Ada");
  expect(await text(sheet)).toMatch(/Focus: \+2 POWER.*This team has 2 Manifestations, and the rules allow 1/);
  await player.press(sheet, "Heal 5 LP, for an action");
  expect([(await gm.system("Ada")).turn.moves, await lpOf(gm, "Joy")]).toEqual([4, [12]]);
  await player.roll("Rage", { ability: "Jab" }, [1, 2, 3]);
  expect(await text(player.card())).toContain("POWER 5");
});

test("a rule that is out of range or at odds with another is refused by name", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const dialog = await openRules(gm, "Numbers");
  await gm.type(dialog.getByLabel("Moves", { exact: true }), "99");
  expect(await text(dialog)).toMatch(/“Moves” is "?99"?, and must be a whole number from 0 to 30/);
  await gm.type(dialog.getByLabel("Moves", { exact: true }), "");
  await gm.type(dialog.getByLabel("Actions to heal"), "3");
  await gm.submit();
  expect([await gm.notices(), await stored(gm)]).toEqual([[expect.stringContaining("“Actions to heal” is 3")], {}]);
  await gm.type(dialog.getByLabel("Actions", { exact: true }), "3");
  await gm.choose("Ruleset 3");
  expect(await text(dialog)).toContain("These rules have no use for Actions");
  await gm.closeWindows();

  await gm.setting("houseRules", { movs: 3, lpBase: 2 });
  expect(await gm.notices()).toEqual(["There is no rule “movs”. Did you mean “moves”?"]);
  await gm.create({ name: "New", type: "manifestation" });
  expect(await lpOf(gm, "New")).toEqual([3]);
});

test.for(GENERATIONS)(
  "a world's own condition is a status, and counts in rolls and walks (v%i)",
  async (generation, { open }) => {
    const { world, gm, tokens } = await stage((query) => open({ ...query, generation }));
    const player = await world.join("player");
    await gm.setting("houseRules", { conditions: [BLEEDING] });
    await gm.fight("Ada", "Bex");
    await player.run(() => named("Rage").toggleStatusEffect("manifest-bleeding"));
    expect(await gm.run(() => named("Rage").effects.map(({ name, img }) => [name, img.split("/").at(-1)]))).toEqual([
      ["Bleeding 1", "blood-1.svg"],
    ]);
    await player.roll("Rage", { ability: "Jab" }, [1, 2, 6]);
    expect(await player.card().textContent()).toMatch(/POWER\s+4[^]*Bleeding/);

    await player.run(async (id) => {
      const token = game.scenes.active.tokens.get(id);
      await token.move({ x: token.x, y: token.y + 2 * token.parent.grid.size });
    }, tokens.Rage);
    expect(await text(player.card())).toContain("Rage loses 2 LP to Bleeding");
    await player.press(player.card(), "Undo");
    expect([await lpOf(gm, "Rage"), (await gm.system("Ada")).turn.moves]).toEqual([[9], 6]);
    await player.press(await player.sheet("Ada"), /Bleeding/);
    expect(await text(player.card())).toContain("Bleeding 1 → 0");
    expect([await gm.run(() => named("Rage").effects.size), await player.notices()]).toEqual([0, []]);
  },
);

test("a condition in use cannot be deleted, and neither a file nor an open window loses one", async ({ open }) => {
  const { gm } = await stage(open, { houseRules: { moves: 5, conditions: [BLEEDING, { name: "Spare" }] } });
  await gm.run(() =>
    named("Rage").items.getName("Blast").update({ "system.sync.condition": "bleeding" }).then(Boolean),
  );
  await gm.edit("Dread", { conditions: { bleeding: 2 } });
  const dialog = await openRules(gm, "Conditions");
  for (const name of ["Bleeding", "Spare"]) await gm.press(dialog, `Delete ${name}`);
  expect(await gm.notices()).toEqual([
    "Bleeding is kept, since it is in use: Blast (Rage) and Dread. Change those first.",
  ]);

  await gm.click(dialog.locator("summary", { hasText: "Share" }));
  const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.press(dialog, "Save to a file")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/moves: 5.*name: Bleeding/s);
  const load = async (yaml) => {
    await dialog.locator("[type=file]").setInputFiles({ name: "rules.yaml", mimeType: "", buffer: Buffer.from(yaml) });
    await expect.poll(() => gm.run(() => sandbox.notices.length)).toBe(1);
    return gm.notices();
  };
  expect(await load("actions: 3\nmovs: 2")).toEqual([expect.stringMatching(/rules.yaml:2.*Did you mean “moves”/)]);
  await load("actions: 3");
  await gm.setting("houseRules", { conditions: [BLEEDING, { name: "Spare" }, { name: "Rot" }] });
  await gm.submit();
  expect(await stored(gm)).toEqual({ actions: 3, conditions: [BLEEDING, { name: "Rot", icon: "spark" }] });
});

test("the Lab compares two sets of rules, sweeps a number and runs a study", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.fight("Agent Marlowe", "Agent Vesper");
  await gm.run(() => game.triptych.lab("manifest"));
  const lab = gm.page.locator("#triptych-lab");
  await gm.click(lab.locator("[data-action=takeCombat]"));
  const choose = async (name, value) => {
    await lab.locator(`[name=${name}]`).selectOption(value);
    await gm.world.settled();
  };
  const run = async (battles, title) => {
    await gm.type(lab.getByLabel("Battles"), String(battles));
    await gm.press(lab, "Run");
    await lab.locator(".t-report-head", { hasText: title }).waitFor({ timeout: 60_000 });
    return text(lab.locator(".t-report"));
  };

  await choose("question", "compare");
  await gm.press(lab, "Run");
  expect(await gm.notices()).toEqual(["Choose rules B, to compare with rules A."]);
  await gm.press(lab, "Rules B");
  await gm.click(gm.dialog.locator("summary", { hasText: "Numbers" }));
  await gm.type(gm.dialog.getByLabel("Flat LP"), "10");
  await gm.submit();
  expect(await run(200, "two sets of rules")).toMatch(/Rounds BEYOND CHANCE.*B: Ruleset 1.*Flat LP: 10/);

  await choose("question", "sweep");
  await choose("swept", "actions");
  expect(await run(20, "by Actions")).toContain("The sides are most even at");
  expect(await lab.locator(".t-chart").first().locator("li").count()).toBe(5);

  await choose("question", "study");
  await choose("study", "team-size");
  await choose("rulesets", "one");
  expect(await run(20, "fewer than six")).toMatch(/Ruleset 1/);
  expect(await stored(gm)).toEqual({});
});
