// Where a Manifest fight begins and ends, and whose turn it is.
import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, setStage, stage } from "./manifest-cast.js";

const jab = (tab, user, target) => tab.roll(user, { ability: "Jab", targets: [target], override: true }, [3, 3, 3]);
const causticHit = async (gm) => gm.press(gm.card(await jab(gm, "Rage", "Dread")), "Apply");
const onCombat = (gm, method) => gm.run(async (name) => Boolean(await game.combats.contents[0][name]()), method);
const question = (tab) => text(tab.page.locator("dialog"));
/** Ada's Anger, Bex's Fear and Dread's LP: 3, 3 and 9 at rest. */
const marks = async (gm) => [
  (await gm.system("Ada")).stats.anger,
  (await gm.system("Bex")).stats.fear,
  ...(await lpOf(gm, "Dread")),
];

function addCombat(gm) {
  return gm.run(async () => {
    const combat = await Combat.implementation.create({ active: true });
    const combatants = ["Ada", "Bex"].map((name, place) => ({ actorId: named(name).id, initiative: -place }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
}

test("an Agent in a second combat gets its turn there, and deleting the first heals nobody", async ({ open }) => {
  const { gm } = await stage(open, { ruleset: 3 });
  await gm.fight("Bex", "Ada");
  await gm.fight("Ada", "Bex");
  await gm.edit("Rage", { lp: { value: 2 } });
  await gm.reload();
  await onCombat(gm, "delete");
  expect([(await gm.system("Ada")).turn.pool.length, await lpOf(gm, "Rage")]).toEqual([4, [2]]);
  await onCombat(gm, "delete");
  expect(await lpOf(gm, "Rage")).toEqual([9]);
});

test("a fight's end restores all that it changed, however the fight began", async ({ open }) => {
  const { gm } = await stage(open);
  const endOnSheet = async () => gm.press(await gm.sheet("Ada"), "End fight");
  const ways = {
    "with no tracker": [() => gm.roll("Ada"), () => causticHit(gm), endOnSheet],
    "before the first New Turn": [() => causticHit(gm), () => gm.roll("Ada"), () => gm.roll("Bex"), endOnSheet],
    "before there was a combat": [() => causticHit(gm), () => gm.fight("Ada", "Bex"), () => onCombat(gm, "delete")],
    "before Begin": [
      () => addCombat(gm),
      () => causticHit(gm),
      () => onCombat(gm, "startCombat"),
      () => onCombat(gm, "delete"),
    ],
    "never begun": [() => addCombat(gm), () => causticHit(gm), () => onCombat(gm, "delete")],
    "stepped back to round 0": [
      () => gm.fight("Ada", "Bex"),
      () => causticHit(gm),
      () => onCombat(gm, "previousTurn"),
      () => onCombat(gm, "delete"),
    ],
  };
  for (const [way, steps] of Object.entries(ways)) {
    for (const step of steps.slice(0, -1)) await step();
    const during = await marks(gm);
    await steps.at(-1)();
    expect([way, during, await marks(gm)]).toEqual([way, [4, 2, 5], [3, 3, 9]]);
  }

  await causticHit(gm);
  await gm.edit("Bex", { stats: { fear: 5 } });
  await gm.fight("Ada", "Bex");
  await onCombat(gm, "delete");
  expect([await marks(gm), await gm.notices()]).toEqual([[3, 5, 9], []]);
});

test("one that is not yet manifested cannot be hit before its side's first turn, and its token is warned", async ({
  open,
}) => {
  const { gm, tokens } = await stage(open, { variants: { manifesting: true } });
  await gm.roll("Bex");
  await gm.press(gm.card(await jab(gm, "Dread", "Joy")), "Apply");
  expect([await gm.notices(), await lpOf(gm, "Joy")]).toEqual([["That target is not on the field."], [9]]);

  await gm.roll("Ada");
  await gm.page.locator(`[data-token-id="${tokens.Joy}"]`).press("ArrowDown");
  expect(await question(gm)).toContain("This Manifestation is not on the field.");
  await gm.answer("no");
});

test("a card from a fight that is over warns before Boost, Apply and Undo", async ({ open }) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  await gm.fight("Ada", "Bex");
  const card = await jab(player, "Rage", "Dread");
  await onCombat(gm, "delete");
  for (const button of ["Boost +1 POWER", "Apply"]) {
    await player.press(player.card(card), button);
    expect(await question(player)).toContain("The fight that this card belongs to is over.");
    await player.answer("no");
  }
  expect(await marks(gm)).toEqual([3, 3, 9]);
  await player.press(player.card(card), "Apply");
  await player.answer("yes");
  expect(await marks(gm)).toEqual([4, 2, 5]);
  await gm.press(gm.card(), "Undo");
  expect(await question(gm)).toContain("The fight that this card belongs to is over.");
  await gm.answer("yes");
  expect(await marks(gm)).toEqual([3, 3, 9]);
});

test("moving a token in another team's turn is warned of, and levelling up revives nobody", async ({ open }) => {
  const { gm, tokens } = await stage(open);
  await gm.fight("Ada", "Bex");
  await gm.page.locator(`[data-token-id="${tokens.Dread}"]`).press("ArrowRight");
  expect(await question(gm)).toContain("It is not this side's turn.");
  await gm.answer("yes");

  await gm.edit("Dread", { lp: { value: 0 } });
  await gm.press(await gm.sheet("Dread"), "Level up Tier");
  await gm.answer("yes");
  expect(await gm.system("Dread")).toMatchObject({ tier: 4, lp: { value: 0 } });
});

test("cards and dialogs tell what really happens: free Moves, friendly fire, and a pool after a change of ruleset", async ({
  open,
}) => {
  const { gm } = await stage(open);
  const spur = { name: "Spur", type: "ability", system: { kind: "reaction", reaction: { kind: "moves", amount: 3 } } };
  const team = [
    await gm.create({
      name: "Pal",
      type: "manifestation",
      owner: "player2",
      items: [spur],
      prototypeToken: { actorLink: true },
      system: { tier: 5, bond: 5 },
    }),
  ];
  await gm.create({ name: "Cy", type: "agent", owner: "player2", system: { team } });
  await gm.place("Pal", 2, 6);
  await gm.fight("Ada", "Cy", "Bex");
  await gm.press(gm.card(await jab(gm, "Rage", "Pal")), "Apply");
  expect(await text(gm.card())).toContain("Pal gets no free Moves outside its own turn");

  await gm.press(await gm.sheet("Rage"), /^Blast/);
  await gm.choose("Pal");
  expect(await text(gm.dialog)).toContain("This hits your own side: Pal.");

  await gm.setting("ruleset", 3);
  expect([(await gm.system("Ada")).turn.pool.length, (await gm.system("Bex")).turn.pool.length]).toEqual([12, 0]);
});

/** Resolves to how far from the map's left edge the push left Dread. */
async function shoveAndUndo(gm, tokens) {
  await gm.press(gm.card(await gm.roll("Joy", { ability: "Shove", targets: ["Dread"] }, [3, 3, 3])), "Apply");
  const x = await gm.run(
    (id) => game.scenes.active.tokens.get(id)._source.x - game.scenes.active.dimensions.sceneX,
    tokens.Dread,
  );
  await gm.press(gm.card(), "Undo");
  return x;
}

test("a wall stops a push and an open door does not, on a scene that no client has drawn", async ({ open }) => {
  const gm = await (await open({ world: "empty", canvas: 0 })).join("gm");
  const tokens = await setStage(gm);
  const setDoor = (ds) =>
    gm.run(async (state) => {
      const { walls, dimensions } = game.scenes.active;
      const [x, y] = [dimensions.sceneX + 700, dimensions.sceneY];
      if (walls.size === 0)
        await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [x, y, x, y + 900], door: 1 }]);
      await walls.contents[0].update({ ds: state });
    }, ds);
  const pushes = [];
  for (const ds of [0, 1]) {
    await setDoor(ds);
    pushes.push(await shoveAndUndo(gm, tokens));
  }
  expect(pushes).toEqual([600, 700]);
});

test("a push moves a wild Manifestation's token, and Undo moves it back", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.create({ name: "Stray", type: "manifestation", system: { tier: 3, bond: 3 } });
  const stray = await gm.place("Stray", 5, 4);
  const uuid = await gm.run((id) => game.scenes.active.tokens.get(id).actor.uuid, stray);
  const column = () =>
    gm.run((id) => (game.scenes.active.tokens.get(id)._source.x - game.scenes.active.dimensions.sceneX) / 100, stray);
  await gm.press(gm.card(await gm.roll("Joy", { ability: "Shove", targets: [uuid] }, [3, 3, 3])), "Apply");
  expect(await column()).toBe(7);
  await gm.press(gm.card(), "Undo");
  expect(await column()).toBe(5);
});

test("a push is not undone once its token has moved, even along the other axis", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const tokens = await setStage(gm);
  // Side by side, so that the push is along the row.
  await gm.run(async ({ Joy, Dread }) => {
    const { x, y } = game.scenes.active.tokens.get(Dread)._source;
    await game.scenes.active.tokens.get(Joy).update({ x: x - 100, y });
  }, tokens);
  await gm.press(gm.card(await gm.roll("Joy", { ability: "Shove", targets: ["Dread"] }, [3, 3, 3])), "Apply");
  const place = (down) =>
    gm.run(
      async ([id, by]) => {
        const token = game.scenes.active.tokens.get(id);
        await token.update({ y: token._source.y + by });
        return [token._source.x, token._source.y];
      },
      [tokens.Dread, down],
    );
  const moved = await place(100);
  await gm.press(gm.card(), "Undo");
  expect([await gm.notices(), await place(0)]).toEqual([[expect.stringContaining("Dread, The position")], moved]);
});

test("an Agent that is taken off the tracker in its own turn ends that turn", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.fight("Ada", "Bex");
  await gm.edit("Rage", { conditions: { giddy: 2 } });
  await gm.run(async () => Boolean(await game.combat.combatant.delete()));
  const [ada, bex, rage] = [await gm.system("Ada"), await gm.system("Bex"), await gm.system("Rage")];
  expect([ada.turn.key, bex.turn.key, rage.conditions.giddy]).toEqual([null, expect.any(String), 1]);
});

test("one of two wild tokens joins a team and the other stays wild, and number keys follow the numbers on the sheet", async ({
  open,
}) => {
  const { gm } = await stage(open, { ruleset: 3 });
  await gm.create({ name: "Stray", type: "manifestation", system: { tier: 3, bond: 3 } });
  const strays = [await gm.place("Stray", 8, 8), await gm.place("Stray", 9, 8)];
  await gm.run(
    async (id) => Boolean(await game.scenes.active.tokens.get(id).actor.update({ system: { lp: { value: 2 } } })),
    strays[0],
  );
  const sheet = await gm.sheet("Ada");
  await gm.drag(gm.page.locator("#actors [data-uuid]", { hasText: "Stray" }), sheet.locator(".t-vacant").first());
  const tokens = await gm.run(
    (ids) =>
      ids
        .map((id) => game.scenes.active.tokens.get(id).actor)
        .map(({ uuid, hasPlayerOwner, system }) => [
          named("Ada").system.team.includes(uuid),
          hasPlayerOwner,
          system.lp.value === 2,
        ]),
    strays,
  );
  expect(tokens).toEqual([
    [true, true, true],
    [false, false, false],
  ]);

  await gm.run(async () => Boolean(await named("Rage").delete()));
  await gm.roll("Ada", {}, [6, 1, 1, 1]);
  await sheet.getByLabel("A 6 on a d6").press("2");
  await gm.world.settled();
  expect(await gm.run(() => named("Ada").system.turn.pool[0].holder === named("Joy").uuid)).toBe(true);
});

test("in a large world the target list shows the fight, and everyone else can be picked from a menu", async ({
  open,
}) => {
  const { gm } = await stage(open);
  await gm.run(async () => {
    const extras = Array.from({ length: 30 }, (_, index) => ({ name: `Extra ${index}`, type: "manifestation" }));
    await Actor.implementation.createDocuments(extras);
  });
  await gm.press(await gm.sheet("Rage"), /^Jab/);
  await gm.choose("Dread");
  await gm.dialog.getByLabel("Someone else…").press("ArrowDown");
  await gm.page.keyboard.press("Escape");
  await gm.dialog.getByLabel("Someone else…").selectOption({ label: "Extra 17" });
  await gm.world.settled();
  expect(await gm.dialog.locator("[data-choice=targets] label span").allInnerTexts()).toEqual([
    "Dread",
    "Extra 17",
    "Joy",
  ]);
  await gm.submit();
  expect(await gm.card().locator(".t-targets .t-item-name").allInnerTexts()).toEqual(["Extra 17"]);
});

test("the Lab puts two GM-run Agents on opposite sides, and says when an actor has changed since its report", async ({
  open,
}) => {
  const { gm } = await stage(open);
  await gm.run(async () => Boolean(await named("Ada").update({ ownership: { player0000000000: 0 } })));
  await gm.fight("Ada", "Bex");
  await gm.run(() => game.triptych.lab());
  const lab = gm.page.locator("#triptych-lab");
  await gm.press(lab, "Take the current combat");
  expect(await lab.locator(".t-side .t-item-name").allInnerTexts()).toEqual(["Ada", "Bex"]);
  expect(await lab.locator("[data-side='1'] .t-item-name").allInnerTexts()).toEqual(["Bex"]);
  await lab.locator("[name=battles]").fill("20");
  await gm.press(lab, "Run");
  await expect.poll(() => lab.getByRole("button", { name: "Replay" }).count(), { timeout: 30_000 }).toBe(1);

  await gm.edit("Dread", { lp: { value: 1 } });
  expect(await text(lab)).not.toContain("have changed since");
  await gm.edit("Dread", { tier: 5 });
  expect(await text(lab)).toContain("have changed since this report");
});
