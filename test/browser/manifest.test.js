import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, stage } from "./manifest-cast.js";

const turnOf = async (tab, name) => (await tab.system(name)).turn;
const squareOf = (tab, id) =>
  tab.run((own) => {
    const { tokens, dimensions } = game.scenes.active;
    return [
      (tokens.get(own)._source.x - dimensions.sceneX) / 100,
      (tokens.get(own)._source.y - dimensions.sceneY) / 100,
    ];
  }, id);

test("Boost is spent on the card, kept beside the unchanged Roll, limited by the stat, and closed by Apply", async ({
  open,
}) => {
  const { gm } = await stage(open);
  const id = await gm.roll("Joy", { ability: "Jab", targets: ["Dread"] }, [3, 1, 5]);
  for (const score of ["POWER", "POWER", "SYNC", "SYNC"]) await gm.press(gm.card(id), `Boost +1 ${score}`);
  expect(await gm.notices()).toEqual(["There is no point left in the stat for this Type to Boost with."]);
  expect(await text(gm.card(id))).toMatch(/POWER 7 2 from Boost .*SYNC 3 1 from Boost/);
  expect(await gm.run((own) => [game.messages.get(own).rolls[0].total, named("Ada").system.stats.delight], id)).toEqual(
    [5, 0],
  );
  await gm.press(gm.card(id), "Apply");
  expect(await gm.card(id).getByRole("button", { name: /Boost/ }).count()).toBe(0);
  await gm.press(gm.card(), "Undo");
  await gm.press(gm.card(id), "Undo");
  expect((await gm.system("Ada")).stats.delight).toBe(3);
});

test("a push into an occupied space moves nobody, and the result says so", async ({ open }) => {
  const { gm, tokens } = await stage(open);
  await gm.create({ name: "Post", type: "manifestation" });
  await gm.place("Post", 6, 2);
  await gm.press(gm.card(await gm.roll("Joy", { ability: "Shove", targets: ["Dread"] }, [3, 3, 3])), "Apply");
  expect(await text(gm.card())).toContain("Dread has no room to be pushed");
  expect(await squareOf(gm, tokens.Dread)).toEqual([5, 3]);
});

test("moving counts against the Moves, a push does not, and going over or out of range can be overruled", async ({
  open,
}) => {
  const { world, gm, tokens } = await stage(open);
  const player = await world.join("player");
  await gm.fight("Ada", "Bex");
  const step = async (name, key, times) => {
    for (let done = 0; done < times; done++) {
      await player.page.locator(`[data-token-id="${tokens[name]}"]`).press(key);
      await world.settled();
    }
  };
  await step("Rage", "ArrowLeft", 2);
  await step("Ada", "ArrowDown", 1);
  expect((await turnOf(gm, "Ada")).moves).toBe(3);

  await player.press(
    player.card(await player.roll("Joy", { ability: "Shove", targets: ["Dread"] }, [3, 3, 3])),
    "Apply",
  );
  expect([await squareOf(gm, tokens.Dread), (await turnOf(gm, "Ada")).moves]).toEqual([[7, 1], 6]);
  await gm.press(gm.card(), "Undo");
  expect([await squareOf(gm, tokens.Dread), (await turnOf(gm, "Ada")).moves]).toEqual([[5, 3], 3]);

  // A move that waits for an answer keeps the world from settling.
  const overstep = () => player.page.locator(`[data-token-id="${tokens.Rage}"]`).press("ArrowDown");
  await step("Rage", "ArrowDown", 3);
  await overstep();
  await player.answer("no");
  expect(await squareOf(gm, tokens.Rage)).toEqual([0, 6]);
  await overstep();
  await player.answer("yes");
  expect([await squareOf(gm, tokens.Rage), (await turnOf(gm, "Ada")).moves]).toEqual([[0, 7], 0]);

  expect([await player.roll("Rage", { ability: "Jab", targets: ["Dread"] }), await player.notices()]).toEqual([
    null,
    ["That is out of range."],
  ]);
  await player.press(await player.sheet("Rage"), /^Jab/);
  await player.choose("Dread");
  expect(await text(player.dialog)).toContain("That is out of range. You may roll anyway.");
  await player.submit();
  expect((await turnOf(gm, "Ada")).actions).toBe(0);
});

test("a burst can be moved off its target, and one with no range centres on its user", async ({ open }) => {
  const { gm, tokens } = await stage(open);
  await gm.target(tokens.Dread);
  await gm.press(await gm.sheet("Rage"), /^Blast/);
  expect(await text(gm.dialog)).toContain("catches Joy and Dread");
  await gm.click(gm.dialog.getByLabel("3 across, -1 down", { exact: true }));
  await gm.submit();
  expect(await gm.card().locator(".t-targets .t-item-name").allInnerTexts()).toEqual(["Dread"]);

  await gm.run(async () =>
    Boolean(
      await named("Rage")
        .items.getName("Blast")
        .update({ system: { range: 0, burst: 2 } }),
    ),
  );
  for (const targets of [[], ["Dread"]]) {
    const card = await gm.roll("Rage", { ability: "Blast", targets });
    expect(await gm.card(card).locator(".t-targets .t-item-name").allInnerTexts()).toEqual(["Joy"]);
  }
  expect(await gm.notices()).toEqual([]);
});

test("with no combat, New Turn refills; the Agent heals, eases and uses an item; an old action is not given back", async ({
  open,
}) => {
  const { gm } = await stage(open);
  await gm.edit("Rage", { lp: { value: 1 }, conditions: { giddy: 5 } });
  const sheet = await gm.sheet("Ada");
  await gm.press(sheet, "New Turn");
  await gm.press(sheet, /^Heal 3 LP/);
  const healing = await gm.lastCard();
  await gm.press(sheet, "Giddy 5");
  expect([await gm.system("Rage"), await turnOf(gm, "Ada")]).toMatchObject([
    { lp: { value: 4 }, conditions: { giddy: 2 } },
    { actions: 0 },
  ]);

  await gm.press(sheet, "New Turn");
  await gm.press(sheet, /^Field Dressing/);
  await gm.choose("Joy");
  await gm.submit();
  await gm.answer("yes");
  await gm.press(gm.card(healing), "Undo");
  expect([await gm.system("Rage"), await turnOf(gm, "Ada")]).toMatchObject([
    { lp: { value: 1 }, conditions: { giddy: 1 } },
    { actions: 1 },
  ]);
  await gm.roll("Ada", { item: "Field Dressing", targets: ["Rage"] });
  expect([
    await lpOf(gm, "Rage"),
    await gm.roll("Ada", { item: "Field Dressing", targets: ["Rage"] }),
    await gm.notices(),
  ]).toEqual([[5], null, ["That gear has no uses left."]]);
  await gm.press(sheet, "End fight");
  expect(await lpOf(gm, "Rage")).toEqual([9]);
});

test("the pool's dice are invested by keyboard or by click, with POWER and SYNC shown as they move", async ({
  open,
}) => {
  const { gm } = await stage(open, { ruleset: 3 });
  const sheet = await gm.sheet("Ada");
  await gm.mode("blind");
  await gm.dice(2, 3, 5, 6);
  await gm.press(sheet, "New Turn");
  expect(await gm.run(() => game.messages.contents.at(-1).whisper)).toEqual([]);
  const [rage, joy] = ["Rage", "Joy"].map((name) => sheet.locator(".t-member", { hasText: name }));
  const send = async (face, key) => {
    await sheet.getByLabel(`A ${face} on a d6`).press(key);
    await gm.world.settled();
  };
  for (const face of [2, 3, 5]) await send(face, "1");
  expect(await text(rage)).toContain("POWER 2, SYNC 2");
  await send(2, "0");
  await gm.press(sheet, "A 5 on a d6");
  await gm.press(joy, "Invest");
  expect([await text(rage), await text(joy)]).toEqual([
    expect.stringContaining("POWER 1, SYNC 1"),
    expect.stringContaining("POWER 1, SYNC 0"),
  ]);
  await gm.roll("Rage");
  expect([await gm.roll("Rage"), await gm.notices()]).toEqual([
    null,
    ["That Manifestation has already acted this turn."],
  ]);
});

test("rule variants are switched in the settings window, with no reload", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.click(gm.page.locator('[data-menu="triptych.manifestWindow"]'));
  for (const label of ["Invested Bond-d-Tier", /^\s*Linked/, "Manifesting takes", "A fall costs", "Re-manifesting"])
    await gm.choose(label);
  await gm.submit();
  await gm.fight("Ada", "Bex");
  const sheet = await gm.sheet("Ada");
  expect([await sheet.locator('.t-pool [data-sides="8"]').count(), await text(sheet)]).toEqual([
    3,
    expect.stringContaining("NOT YET MANIFESTED"),
  ]);
  await gm.press(sheet, "Manifest");
  await gm.edit("Joy", { lp: { value: 1 } });
  await gm.press(gm.card(await gm.roll("Dread", { targets: ["Joy"], override: true })), "Apply");
  expect((await gm.system("Ada")).stats).toEqual({ anger: 3, fear: 4, delight: 1, grief: 3 });
  await gm.press(sheet, "Manifest");
  expect([
    await lpOf(gm, "Joy"),
    (await gm.system("Ada")).stats.delight,
    (await turnOf(gm, "Ada")).pool.length,
  ]).toEqual([[3], 0, 1]);
});

test("a side's wild Manifestations share one turn", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.create({
    name: "Stray",
    type: "manifestation",
    items: ["Cold Stare"],
    system: { tier: 2, bond: 2, conditions: { seething: 1 } },
  });
  const strays = [await gm.place("Stray", 8, 8), await gm.place("Stray", 9, 8)];
  await gm.fight(strays[0], "Ada", strays[1]);
  const roll = (id) =>
    gm.run(
      async (own) => Boolean(await game.scenes.active.tokens.get(own).actor.system.roll({}, { dialog: false })),
      id,
    );
  expect([await roll(strays[0]), await roll(strays[1]), await roll(strays[1]), await gm.notices()]).toEqual([
    true,
    true,
    false,
    ["No actions are left this turn."],
  ]);
  await gm.tracker("nextTurn");
  await gm.tracker("nextTurn");
  const lp = (ids) => gm.run((all) => all.map((id) => game.scenes.active.tokens.get(id).actor.system.lp.value), ids);
  expect([
    await gm.run(() => [game.combat.round, game.combat.turn]),
    await lp(strays),
    await lpOf(gm, "Stray"),
  ]).toEqual([[2, 0], [3, 3], [4]]);
});

test("values over a limit are flagged and kept, levelling up raises LP, and one click puts a team on the map", async ({
  open,
}) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const sheet = await player.sheet("Agent Marlowe");
  await player.press(sheet, "Put the team on the map");
  expect(
    await gm.run(
      () =>
        new Set(game.scenes.active.tokens.map(({ x, y }) => `${x},${y}`)).size ===
        named("Agent Marlowe").system.team.length + 1,
    ),
  ).toBe(true);

  await gm.edit("Agent Marlowe", { stats: { anger: 5 } });
  await gm.setting("ruleset", 3);
  expect(await text(sheet)).toContain("Outside this ruleset's range of 0 to 3: Anger");
  await player.press(sheet, /^Shift a point from Fear/);
  expect(await player.notices()).toEqual(["The stat that would receive the point cannot go above 3."]);
  await gm.setting("ruleset", 2);
  expect(await text(sheet)).toContain("14 of 14 points");

  const extras = [];
  for (const name of "1234") extras.push(await gm.create({ name, type: "manifestation" }));
  await gm.edit("Agent Marlowe", { team: [...(await gm.system("Agent Marlowe")).team.slice(0, 3), ...extras] });
  expect(await text(sheet)).toContain("This team has 7 Manifestations, and the rules allow 6.");
  const single = await gm.sheet("4");
  await gm.press(single, "Level up Tier");
  await gm.answer("yes");
  expect(await text(single)).toMatch(
    /2 \/ 2 .*Its Agent: Agent Marlowe .*has two abilities, and at least one is an attack/,
  );
});

test("a target picked on the card is checked for range, and only the GM is told of a hidden token in a burst", async ({
  open,
}) => {
  const { world, gm, tokens } = await stage(open);
  const player = await world.join("player");
  await gm.run(async (id) => Boolean(await game.scenes.active.tokens.get(id).update({ hidden: true })), tokens.Dread);
  const pick = async (card, name) => {
    await player.press(player.card(card), "Choose targets");
    await player.choose(name);
    await player.submit();
  };
  const rows = (tab) => tab.card().locator(".t-targets .t-item-name").allInnerTexts();
  await pick(await player.roll("Rage", { ability: "Blast" }), "Joy");
  expect([await rows(player), await rows(gm)]).toEqual([["Joy"], ["Joy", "Dread"]]);

  await gm.run(async (id) => Boolean(await game.scenes.active.tokens.get(id).update({ x: 1500 })), tokens.Joy);
  await pick(await player.roll("Rage", { ability: "Jab" }), "Joy");
  await player.answer("no");
  expect(await rows(gm)).toEqual([]);
});
