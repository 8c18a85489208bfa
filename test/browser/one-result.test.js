// What follows a roll's dice: the hint under Boost, one result card for a burst, and applying at once.
import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, stage } from "./manifest-cast.js";

const THREES = [3, 3, 3];
const results = (tab) =>
  tab.run(() => game.messages.filter(({ type, system }) => type === "result" && system.follows).length);
const actors = (tab) => tab.run(() => game.actors.map((actor) => actor.toObject().system));
const hide = (gm, id) =>
  gm.run(async (own) => Boolean(await game.scenes.active.tokens.get(own).update({ hidden: true })), id);

test("Apply to all posts one card with one Undo, fires the hooks for each target, and passes over one that is vetoed", async ({
  open,
}) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  await gm.run(() => {
    globalThis.heard = [];
    Hooks.on("triptych.preApply", (_, { name, uuid }, changes) => {
      heard.push([name, changes.filter(({ who, field }) => who === uuid && field === "lp.value").length === 1]);
      return name !== globalThis.spared;
    });
    Hooks.on("triptych.apply", (_, { name, system }, result) => heard.push([name, system.lp.value, result.id]));
  });
  const burst = player.card(await player.roll("Rage", { ability: "Blast", targets: ["Dread"] }, THREES));
  const before = await actors(gm);
  await player.press(burst, "Apply to all");
  const result = await gm.lastCard();
  expect(await gm.run(() => heard)).toEqual([
    ["Joy", true],
    ["Joy", 7, result],
    ["Dread", true],
    ["Dread", 7, result],
  ]);
  expect(await text(player.card())).toMatch(/^Rage Joy takes 2 damage .* Dread takes 2 damage .* Dread reacts/);
  expect(await text(burst)).toMatch(/Joy takes 2 damage .*Dread takes 2 damage/);
  expect([await results(gm), await gm.card().getByRole("button", { name: "Undo" }).count()]).toEqual([1, 1]);
  await gm.press(gm.card(), "Undo");
  expect(await actors(gm)).toEqual(before);

  await gm.run(() => (globalThis.spared = "Joy"));
  await player.press(burst, "Apply to all");
  expect([await lpOf(gm, "Joy", "Dread"), await player.notices()]).toEqual([
    [9, 7],
    ["A module stopped this from being applied."],
  ]);
  await gm.press(gm.card(), "Undo");

  await world.leave(gm);
  await player.press(burst, "Apply to all");
  expect([await lpOf(player, "Joy", "Dread"), await player.notices()]).toEqual([
    [7, 9],
    [expect.stringContaining("A GM must be connected")],
  ]);
});

test("a burst's result that is cut off at its second target can be finished", async ({ open }) => {
  const { gm } = await stage(open);
  const burst = await gm.roll("Rage", { ability: "Blast", targets: ["Dread"] }, THREES);
  await gm.run(() => Hooks.on("preUpdateActor", ({ name }) => name !== "Dread" || Boolean(globalThis.mended)));
  await gm.press(gm.card(burst), "Apply to all");
  expect([await lpOf(gm, "Joy", "Dread"), await text(gm.card())]).toEqual([
    [7, 9],
    expect.stringContaining("unfinished"),
  ]);
  await gm.run(() => (globalThis.mended = true));
  await gm
    .card()
    .getByRole("button", { name: "Finish", includeHidden: true })
    .evaluate((button) => button.click());
  await gm.world.settled();
  expect([await lpOf(gm, "Rage", "Joy", "Dread"), await results(gm)]).toEqual([[8, 7, 7], 1]);
});

test("a player's burst reaches its hidden victim, of whom only the GM is told", async ({ open }) => {
  const { world, gm, tokens } = await stage(open);
  await gm.create({
    name: "Lurker",
    type: "manifestation",
    prototypeToken: { actorLink: true },
    system: { tier: 3, bond: 3 },
  });
  await hide(gm, await gm.place("Lurker", 4, 3));
  const player = await world.join("player");
  const toldToPlayer = () =>
    player.run(() =>
      [
        document.querySelector("#chat-log").innerHTML,
        ...game.messages.map((message) => message.content + (message.isContentVisible ? message.export() : "")),
        ...sandbox.notices.map((notice) => notice.text),
      ].join(),
    );

  const burst = await player.roll("Rage", { ability: "Blast", targets: ["Dread"] }, THREES);
  await player.press(player.card(burst), "Apply to all");
  expect([await lpOf(gm, "Joy", "Dread", "Lurker"), await results(gm)]).toEqual([[7, 7, 7], 1]);
  expect(await text(gm.card())).toContain("Lurker takes 2 damage");
  await gm.press(gm.card(), "Undo");

  // The player can write the one row that is left to see, and keeps its Undo.
  await hide(gm, tokens.Dread);
  await gm.edit("Dread", { lp: { value: 0 } });
  await player.press(player.card(burst), "Apply");
  expect([await lpOf(gm, "Joy", "Lurker"), await gm.notices()]).toEqual([[7, 7], ["That target is not on the field."]]);
  expect(await text(player.card())).toMatch(/^Joy Joy takes 2 damage.*Undo$/);
  expect(await toldToPlayer()).not.toMatch(/Lurker|not on the field/);
});

test("Boost says what the next point buys, and counts a target's LP only for those who may know it", async ({
  open,
}) => {
  const { world, gm } = await stage(open);
  const system = {
    range: 4,
    power: { kind: "damage", base: 0, perPoint: 1 },
    sync: { kind: "push", base: 0, perPoint: 0.5 },
  };
  await gm.run(
    async (own) =>
      Boolean(await named("Rage").createEmbeddedDocuments("Item", [{ name: "Bite", type: "ability", system: own }])),
    system,
  );
  await gm.edit("Dread", { lp: { value: 5 } });
  const player = await world.join("player");
  await player.roll("Rage", { ability: "Bite", targets: ["Dread"] }, [4, 1, 1]);
  const hints = (tab) => tab.card().locator(".t-next").allInnerTexts();
  expect(await hints(player)).toEqual(["+1 makes it 5 damage", "+1 adds nothing; +2 makes it a push of 2"]);
  expect((await hints(gm))[0]).toBe("+1 makes it 5 damage, which fells Dread");
  await player.press(player.card(), "Boost +1 POWER");
  expect([(await hints(player))[0], await hints(gm)]).toEqual([
    "+1 makes it 6 damage",
    ["More adds nothing", "More adds nothing"],
  ]);
});

test("in Manifest a hit is applied at once only if that is switched on and nothing is left to choose", async ({
  open,
}) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  const lands = async (choices, tab = player) => {
    const before = await results(gm);
    await gm.edit("Dread", { lp: { value: 9 } });
    expect(await tab.roll("Joy", { ability: "Jab", targets: ["Dread"], ...choices }, THREES)).not.toBeNull();
    return (await results(gm)) > before;
  };
  await gm.edit("Ada", { stats: { delight: 0 } });
  const found = { off: await lands() };
  await gm.setting("applyAtOnce", true);
  found.on = await lands();
  expect(await lpOf(gm, "Dread")).toEqual([5]);
  found.twoTargets = await lands({ targets: ["Dread", "Rage"] });
  await player.mode("blind");
  found.blind = await lands();
  await player.mode("public");
  await gm.setting("gmApplies", true);
  found.keptToGm = await lands();
  found.byGm = await lands({}, gm);
  await gm.setting("gmApplies", false);
  await gm.edit("Ada", { stats: { delight: 1 } });
  found.mayBoost = await lands();
  await gm.edit("Ada", { stats: { delight: 0 } });
  await gm.run(async () => Boolean(await game.scenes.active.tokens.getName("Dread").update({ x: 1800 })));
  found.outOfRange = await lands({ override: true });
  expect([Object.keys(found).filter((key) => found[key]), await player.notices()]).toEqual([["on", "byGm"], []]);
});

test("in Black/White a hit is applied at once when its target has defended", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.setting("applyAtOnce", true);
  const attack = await gm.roll("Ishi", { quality: "offensive", white: 1, targets: ["Kuro"] }, Array(9).fill(6));
  expect(await results(gm)).toBe(0);
  await player.roll("Kuro", { answers: attack }, [1, 2, 1, 2]);
  expect([await results(gm), (await gm.system("Kuro")).wounds > 0, await player.notices()]).toEqual([1, true, []]);
});
