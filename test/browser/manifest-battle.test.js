import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, setStage } from "./manifest-cast.js";

const RULESETS = [
  { ruleset: 1, generation: 13, ada: [4, 3, 3, 3], bex: [3, 2, 3, 3], shifted: [3, 3, 3, 4] },
  { ruleset: 2, generation: 14, ada: [5, 3, 3, 3], bex: [5, 3, 3, 3], shifted: [4, 3, 3, 4] },
  { ruleset: 3, generation: 14, ada: [2, 1, 1, 1], bex: [1, 0, 1, 1], shifted: [1, 1, 1, 2] },
];

test.for(RULESETS)(
  "a player fights the GM to the end in Ruleset $ruleset",
  async ({ ruleset, generation, ada, bex, shifted }, { open }) => {
    const world = await open({ generation, world: "empty" });
    const [gm, player] = [await world.join("gm"), await world.join("player")];
    await gm.click(gm.page.locator('[data-menu="triptych.manifestWindow"]'));
    await gm.choose(`Ruleset ${ruleset}`);
    await gm.submit();
    await setStage(gm);
    const stats = async (name) => Object.values((await gm.system(name)).stats);
    const start = await stats("Ada");
    // A 3 counts for both POWER and SYNC in every ruleset.
    const threes = Array(30).fill(3);
    await Promise.all([gm.dice(...threes), player.dice(...threes)]);
    await gm.fight("Ada", "Rage", "Bex", "Dread");

    const use = async (tab, agent, member, ability, target) => {
      const sheet = await tab.sheet(agent);
      const slot = sheet.locator(".t-member", { hasText: member });
      if (ruleset === 3) await tab.drag(sheet.locator(".t-pool .t-pool-die").first(), slot);
      await tab.press(slot, ability);
      await tab.choose(target);
      const preview = await text(tab.dialog);
      await tab.submit(...threes);
      return { sheet, preview, card: tab.card(await tab.lastCard()) };
    };

    const blast = await use(player, "Ada", "Rage", "Blast", "Dread");
    expect(blast.preview).toContain("This hits your own side: Joy");
    await player.press(blast.card, "Apply to all");
    expect(await text(player.card())).toContain(
      "Dread takes 2 damage Dread gains 2 Seething The hit on Dread is caustic Dread reacts Rage takes 1 damage",
    );
    expect([await lpOf(player, "Rage", "Joy", "Dread"), await stats("Ada"), await stats("Bex")]).toEqual([
      [8, 7, 7],
      ada,
      bex,
    ]);
    expect(await gm.run(() => named("Dread").effects.map(({ name, img }) => [name, img.split("/").at(-1)]))).toEqual([
      ["Seething 2", "seething-2.svg"],
    ]);

    await gm.press(gm.card(), "Undo");
    expect([
      await lpOf(player, "Rage", "Joy", "Dread"),
      await stats("Ada"),
      await gm.run(() => named("Dread").effects.size),
    ]).toEqual([[9, 9, 9], start, 0]);
    await player.press(blast.card, "Apply to all");
    await player.press(blast.sheet, /^Shift a point from Anger/);
    expect([await stats("Ada"), (await gm.system("Ada")).turn.moves]).toEqual([shifted, 5]);
    await player.press((await use(player, "Ada", "Joy", "Jab", "Dread")).card, "Apply");
    await player.press(blast.sheet.page(), "End Turn");
    expect(await gm.run(() => game.combat.combatant.name)).toBe("Bex");

    await gm.press((await use(gm, "Bex", "Dread", "Jab", "Rage")).card, "Apply");
    await gm.tracker("nextTurn");
    expect(await lpOf(player, "Rage", "Joy", "Dread")).toEqual([4, 6, 2]);
    await player.press((await use(player, "Ada", "Joy", "Jab", "Dread")).card, "Apply");
    expect(await text(player.card())).toContain("Dread demanifests Bex is beaten");
    expect(await gm.run(() => named("Dread").statuses.has("dead"))).toBe(true);
    expect(await player.page.locator("#combat .defeated .name").allTextContents()).toEqual(["Bex", "Dread"]);

    await gm.tracker("endCombat");
    await gm.answer("yes");
    expect([await lpOf(player, "Rage", "Joy", "Dread"), await stats("Ada"), await stats("Bex")]).toEqual([
      [9, 9, 9],
      start,
      start,
    ]);
    expect(
      await gm.run(() => [
        game.actors.contents.flatMap(({ statuses }) => [...statuses]),
        named("Ada").system.turn.pool,
      ]),
    ).toEqual([[], []]);
    expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
  },
);
