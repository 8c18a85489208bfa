import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, stage } from "./manifest-cast.js";

const flat = (kind, base) => ({ "power.kind": kind, "power.base": base, "power.perPoint": 0 });
/** What a designer picks and types on a new ability's sheet, in order. */
const DESIGNS = {
  Leech: { range: 4, ...flat("drain", 3) },
  Hook: { range: 5, ...flat("damage", 3), "sync.kind": "pull", "sync.base": 4, "sync.perPoint": 0 },
  Bodyguard: { kind: "reaction", trigger: "allyHit", "reaction.kind": "swap" },
  Gash: { range: 4, ...flat("damage", 1), "sync.kind": "condition", "sync.base": 2, "sync.perPoint": 0 },
  Sap: {
    range: 4,
    ...flat("damage", 1),
    "sync.kind": "lower",
    "sync.stat": "grief",
    "sync.base": 1,
    "sync.perPoint": 0,
  },
};

/** Gives a Manifestation one ability in place of its own, from its sheet. Resolves to the ability's sheet. */
async function design(gm, owner, name) {
  await gm.run(
    (own) =>
      named(own)
        .deleteEmbeddedDocuments(
          "Item",
          named(own).items.map(({ id }) => id),
        )
        .then(Boolean),
    owner,
  );
  await gm.click((await gm.sheet(owner)).locator("[data-action=addItem]"));
  const sheet = gm.page.locator(".triptych-item");
  await gm.type(sheet.locator("[name=name]"), name);
  for (const [path, value] of Object.entries(DESIGNS[name])) {
    const field = sheet.locator(`[name="system.${path}"]`);
    await (typeof value === "number" ? gm.type(field, String(value)) : field.selectOption(value));
    await gm.world.settled();
  }
  if (name !== "Gash") return sheet;
  await gm.press(sheet, "New condition");
  await gm.type(gm.dialog.getByLabel("Name"), "Bleeding");
  await gm.click(gm.dialog.getByLabel("Drop"));
  await gm.type(gm.dialog.getByLabel("For each space moved"), "1");
  await gm.type(gm.dialog.getByLabel("At the turn's end"), "1");
  await gm.submit();
  return sheet;
}

/** All that these abilities could change. */
function snapshot(gm) {
  return gm.run(() => ({
    actors: game.actors.map(({ system: { lp, conditions, stats, reacted }, statuses }) => [
      lp,
      conditions,
      stats,
      reacted,
      [...statuses],
    ]),
    tokens: game.scenes.active.tokens.map(({ _source: { x, y } }) => [x, y]),
  }));
}

test.for([
  ["Leech", "gets 3 draining damage on any POWER. A drain heals the user", "Dread takes 3 damage Joy heals 3 LP"],
  ["Hook", "a pull of 4", "Dread is pulled 2 spaces"],
  ["Gash", "2 Bleeding", "Dread gains 2 Bleeding"],
  ["Sap", "a drop of 1 in Grief", "Dread's Agent loses 1 Grief"],
])(
  "%s is built on its sheet, used by a player, undone, and played by the program",
  async ([name, sentence, told], { open }) => {
    const { world, gm, tokens } = await stage(open, { programPace: 0 });
    const player = await world.join("player");
    await gm.run(async (id) => {
      await named("Dread").items.getName("Thorns").delete();
      await named("Ada").update({ system: { team: [named("Joy").uuid] } });
      await game.scenes.active.tokens
        .get(id)
        .update({ x: game.scenes.active.tokens.get(id).x + 2 * game.scenes.active.grid.size });
    }, tokens.Dread);
    await gm.edit("Joy", { lp: { value: 6 } });
    expect(await text(await design(gm, "Joy", name))).toContain(sentence);
    await gm.fight("Ada", "Bex");
    const before = await snapshot(gm);

    await player.press(await player.sheet("Ada"), name);
    await player.choose("Dread");
    await player.submit(3, 3, 3);
    const roll = await player.lastCard();
    await player.press(player.card(), "Apply");
    expect(await text(player.card())).toContain(told);
    expect(await snapshot(gm)).not.toEqual(before);
    await gm.press(gm.card(), "Undo");
    await player.press(player.card(roll), "Undo");
    expect(await snapshot(gm)).toEqual(before);

    await gm.dice(...Array(12).fill(3));
    await gm.press(gm.page.locator("#combat"), "Play this turn");
    const turn = gm.card(await gm.lastCard("playedTurn"));
    expect(await turn.textContent()).toContain(`Joy uses ${name}`);
    expect(await turn.textContent()).toContain(told.split(/ \d/)[0]);
    expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
  },
);

test("a bodyguard is built on its sheet, takes a hit, is undone, and guards against the program", async ({ open }) => {
  const { gm, tokens } = await stage(open, { programPace: 0 });
  await gm.run(
    (id) =>
      game.scenes.active.tokens
        .get(id)
        .update({ x: game.scenes.active.tokens.getName("Joy").x })
        .then(Boolean),
    tokens.Rage,
  );
  expect(await text(await design(gm, "Rage", "Bodyguard"))).toContain("swaps places with that ally and takes the hit");
  await gm.edit("Joy", { lp: { value: 2 } });
  await gm.edit("Rage", { tier: 5, bond: 5 });
  await gm.fight("Bex", "Ada");
  const before = await snapshot(gm);

  const roll = await gm.roll("Dread", { ability: "Jab", targets: ["Joy"] }, [3, 3, 3]);
  await gm.press(gm.card(), "Apply");
  expect(await text(gm.card())).toContain("Rage swaps places with Joy Rage takes 4 damage");
  expect(await lpOf(gm, "Rage", "Joy")).toEqual([21, 2]);
  await gm.press(gm.card(), "Undo");
  await gm.press(gm.card(roll), "Undo");
  expect(await snapshot(gm)).toEqual(before);

  await gm.dice(...Array(12).fill(3));
  await gm.press(gm.page.locator("#combat"), "Play this turn");
  expect(await gm.card(await gm.lastCard("playedTurn")).textContent()).toContain("Rage swaps places with Joy");
});

test("a line catches all along it, several targets take one roll, and a shield is worn down", async ({ open }) => {
  const { gm } = await stage(open);
  const power = { kind: "damage", base: 2, perPoint: 0 };
  await gm.run(
    async (items) => Boolean(await named("Rage").createEmbeddedDocuments("Item", items)),
    [
      { name: "Lance", type: "ability", system: { range: 5, line: true, power } },
      { name: "Fork", type: "ability", system: { range: 5, targets: 2, power } },
      {
        name: "Brace",
        type: "ability",
        system: { kind: "support", power: { kind: "shield", to: "user", base: 0, perPoint: 1 } },
      },
    ],
  );
  await gm.create({
    name: "Stray",
    type: "manifestation",
    prototypeToken: { actorLink: true },
    system: { tier: 3, bond: 3 },
  });
  await gm.place("Stray", 6, 3);
  const use = async (ability, ...targets) => {
    await gm.press(await gm.sheet("Ada"), ability);
    for (const target of targets) await gm.choose(target);
    const shown = await text(gm.dialog);
    await gm.submit(3, 3, 3);
    await gm.press(gm.card(), targets.length > 0 ? "Apply to all" : "Apply");
    return shown;
  };

  expect(await use("Brace")).toContain("POWER 1 2 3 4 5 6 7 8 9 10 11 12 A shield 1 2 3");
  expect(await use("Lance", "Dread")).toMatch(/The line catches Dread and Stray.*Dread loses 2 LP on average/);
  expect(await text(gm.card())).toContain("Rage's shield takes 1 damage");
  await use("Fork", "Dread", "Stray");
  expect([await lpOf(gm, "Rage", "Dread", "Stray"), await gm.notices()]).toEqual([[9, 5, 5], []]);
});

test(
  "Balance says how strong an ability is, applies a fair version on a click, and takes it back",
  { timeout: 300_000 },
  async ({ open }) => {
    const gm = await (await open({ world: "empty" })).join("gm");
    const stored = () => gm.run(() => game.items.getName("Overkill").toObject().system);
    await gm.run(async () => {
      const item = await Item.implementation.create({
        name: "Overkill",
        type: "ability",
        system: { range: 6, power: { perPoint: 3 } },
      });
      await item.sheet.render({ force: true });
    });
    const before = await stored();
    await gm.press(gm.page.locator(".triptych-item"), "Balance this ability");
    const window = gm.page.locator(".t-balance");
    await window.locator(".t-report").waitFor({ timeout: 240_000 });
    expect(await text(window)).toMatch(/There is a fair version.*too strong.*Before: .*3 × POWER.*After: /);
    expect(await stored()).toEqual(before);

    await gm.press(window, "Apply the new numbers");
    const { range, power } = await stored();
    expect([range, power.ruleset1.perPoint < 3]).toEqual([6, true]);
    await gm.press(window, "Undo");
    expect(await stored()).toEqual(before);
    await gm.run(() =>
      game.items
        .getName("Overkill")
        .update({ system: { range: 2 } })
        .then(Boolean),
    );
    expect(await text(window)).toContain("The ability has changed since this was measured");
  },
);
