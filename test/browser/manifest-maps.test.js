// Manifest on a map: hexes, large tokens, walls and levels.
import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";
import { castOnly, lpOf } from "./manifest-cast.js";
import { cellsOf, dragTo, GRIDS, newScene, standOn, stepsBetween, tokenElement, wallBetween } from "./maps.js";

const THREES = [3, 3, 3];
const LARGE = { width: 2, height: 2 };

async function onMap(open, type, query = {}) {
  const world = await open({ world: "empty", ...query });
  const gm = await world.join("gm");
  await newScene(gm, type);
  await castOnly(gm);
  return { world, gm };
}

const movesOf = async (tab, name) => (await tab.system(name)).turn.moves;
const shove = async (gm, target) =>
  gm.press(gm.card(await gm.roll("Joy", { ability: "Shove", targets: [target], override: true }, THREES)), "Apply");
const isInRange = async (gm, target) => (await gm.roll("Rage", { ability: "Jab", targets: [target] }, THREES)) !== null;
const caughtBy = async (gm, aim) => {
  const card = await gm.roll("Rage", { ability: "Blast", override: true, ...aim }, THREES);
  return gm.card(card).locator(".t-targets .t-item-name").allInnerTexts();
};
const ticked = (tab) => tab.dialog.locator("[data-choice=targets] label:has(:checked) span").allInnerTexts();

/** How far from `cell` each of the burst map's marked cells is, counted by distance. */
function ringsAround(tab, cell, marked) {
  return tab.dialog.locator(`.t-map ${marked} input`).evaluateAll((inputs, centre) => {
    const { grid } = game.scenes.active;
    const point = ([j, i]) => grid.getCenterPoint({ i: Number(i), j: Number(j) });
    const steps = inputs.map(({ value }) => grid.measurePath([centre, value.split(",")].map(point)).spaces);
    return Object.values(Object.groupBy(steps, Number)).map(({ length }) => length);
  }, cell);
}

test.for([
  ["oddRows", 13],
  ["evenRows", 14],
  ["oddColumns", 14],
  ["evenColumns", 13],
])(
  "on hexes in %s, placing a team, range, bursts, pushes and Moves all count hexes (v%s)",
  async ([layout, generation], { open }) => {
    const { gm } = await onMap(open, GRIDS[layout], { generation });
    await gm.run(async (size) => Boolean(await named("Dread").update({ prototypeToken: size })), LARGE);
    for (const agent of ["Ada", "Bex"]) await gm.press(await gm.sheet(agent), "Put the team on the map");
    const placed = await Promise.all(["Ada", "Rage", "Joy", "Bex", "Dread"].map((name) => cellsOf(gm, name)));
    const [[ada], [rage], [joy]] = placed;
    expect(new Set(placed.flat().map(String)).size).toBe(7);
    expect([await stepsBetween(gm, ada, rage), await stepsBetween(gm, ada, joy)]).toEqual([1, 1]);

    for (const [name, cell] of Object.entries({
      Ada: [6, 6],
      Bex: [15, 6],
      Rage: [10, 9],
      Joy: [11, 11],
      Dread: [14, 8],
    }))
      await standOn(gm, name, cell);
    await gm.press(await gm.sheet("Rage"), /^Blast/);
    await gm.choose("Joy");
    expect(await ringsAround(gm, [10, 9], ".t-in-range")).toEqual([1, 6, 12, 18, 24]);
    expect(await ringsAround(gm, [11, 11], ".t-caught")).toEqual([1, 6]);
    await gm.closeWindows();
    // Counted in squares, both of these would be 4 from Rage.
    for (const [cell, inRange] of [
      [[14, 13], false],
      [[14, 9], true],
    ]) {
      await standOn(gm, "Joy", cell);
      expect(await isInRange(gm, "Joy")).toBe(inRange);
    }
    expect(await caughtBy(gm, { centre: { x: 14, y: 9 } })).toEqual(["Joy", "Dread"]);

    await standOn(gm, "Joy", [10, 8]);
    await shove(gm, "Rage");
    const [pushed] = await cellsOf(gm, "Rage");
    expect([await stepsBetween(gm, [10, 9], pushed), await stepsBetween(gm, [10, 8], pushed)]).toEqual([2, 3]);
    await gm.press(gm.card(), "Undo");

    await gm.fight("Bex", "Ada");
    const steps = await stepsBetween(gm, [14, 8], [11, 11]);
    await dragTo(gm, "Dread", [11, 11]);
    expect([steps > 3, (await cellsOf(gm, "Dread"))[0], await movesOf(gm, "Bex")]).toEqual([true, [11, 11], 6 - steps]);
  },
);

test("a large token is in reach from every side, blocks all its squares, and is pushed whole", async ({ open }) => {
  const { gm } = await onMap(open, GRIDS.square);
  await standOn(gm, "Dread", [10, 8], { width: 3, height: 3 });
  const reached = [];
  for (const cell of [
    [6, 9],
    [16, 9],
    [11, 4],
    [11, 14],
    [5, 9],
    [17, 9],
  ]) {
    await standOn(gm, "Rage", cell);
    reached.push(await isInRange(gm, "Dread"));
  }
  expect(reached).toEqual([true, true, true, true, false, false]);
  expect(await caughtBy(gm, { centre: { x: 13, y: 11 } })).toEqual(["Dread"]);

  await standOn(gm, "Joy", [15, 10]);
  await standOn(gm, "Rage", [14, 10]);
  await shove(gm, "Rage");
  expect(await cellsOf(gm, "Rage")).toEqual([[13, 10]]);
  await standOn(gm, "Ada", [8, 8]);
  await shove(gm, "Dread");
  expect([(await cellsOf(gm, "Dread"))[0], await text(gm.card())]).toEqual([
    [9, 8],
    expect.stringContaining("pushed 1 space"),
  ]);
});

onBoth(
  "a wall cuts a walk short and it costs only its steps, while a push and its Undo are no walks",
  async ({ open }) => {
    const { gm } = await onMap(open, GRIDS.square);
    await standOn(gm, "Joy", [6, 8]);
    await standOn(gm, "Dread", [11, 8]);
    const door = await wallBetween(gm, [12, 8], [13, 8], { door: 1, ds: 1 });
    await wallBetween(gm, [8, 8], [9, 8]);
    await gm.fight("Ada", "Bex");
    await dragTo(gm, "Joy", [10, 8]);
    expect([await cellsOf(gm, "Joy"), await movesOf(gm, "Ada")]).toEqual([[[8, 8]], 4]);

    await shove(gm, "Dread");
    expect(await cellsOf(gm, "Dread")).toEqual([[13, 8]]);
    await gm.run(async (id) => Boolean(await game.scenes.active.walls.get(id).update({ ds: 0 })), door);
    await gm.press(gm.card(), "Undo");
    await standOn(gm, "Joy", [15, 12]);
    expect([await cellsOf(gm, "Dread"), await movesOf(gm, "Ada"), await movesOf(gm, "Bex")]).toEqual([[[11, 8]], 4, 6]);
  },
);

test("a held arrow key opens one question, and costs only the steps that the token takes", async ({ open }) => {
  const { world, gm } = await onMap(open, GRIDS.square);
  await standOn(gm, "Dread", [8, 8]);
  await standOn(gm, "Rage", [8, 10]);
  await gm.fight("Ada", "Bex");
  // The key repeats faster than a write lands.
  const hold = async (name) =>
    (await tokenElement(gm, name)).evaluate(async (token) => {
      for (let count = 0; count < 5; count++) {
        token.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        for (let tick = 0; tick < 50; tick++) await Promise.resolve();
      }
    });
  await hold("Dread");
  await gm.answer("yes");
  expect([await gm.page.locator("dialog").count(), await cellsOf(gm, "Dread")]).toEqual([0, [[9, 8]]]);

  await hold("Rage");
  await world.settled();
  expect([await cellsOf(gm, "Rage"), await movesOf(gm, "Ada")]).toEqual([[[9, 10]], 5]);
});

test("a scene with no grid is measured in squares of its grid size", async ({ open }) => {
  const { gm } = await onMap(open, 0);
  await gm.run(async () => Boolean(await named("Dread").update({ prototypeToken: { width: 2, height: 2 } })));
  await gm.place("Rage", 1.3, 2);
  const dread = await gm.place("Dread", 5.2, 1);
  await gm.press(await gm.sheet("Ada"), "Put the team on the map");
  expect(await isInRange(gm, "Dread")).toBe(true);
  await gm.run(async (id) => Boolean(await game.scenes.active.tokens.get(id).update({ x: 1000 })), dread);
  expect([await isInRange(gm, "Dread"), await gm.run(() => game.scenes.active.tokens.size)]).toEqual([false, 4]);
});

test("on v14 a team is put on the level in view, and those on another level are not listed or caught and block nothing", async ({
  open,
}) => {
  const { world, gm } = await onMap(open, GRIDS.square, { generation: 14 });
  const player = await world.join("player");
  const roof = await gm.run(async () => {
    const level = { name: "Roof", elevation: { bottom: 20, top: 40 } };
    return (await game.scenes.active.createEmbeddedDocuments("Level", [level]))[0].id;
  });
  await player.page.getByLabel("Level", { exact: true }).selectOption("Roof");
  await player.press(await player.sheet("Ada"), "Put the team on the map");
  await gm.press(await gm.sheet("Bex"), "Put the team on the map");
  const footings = await gm.run(() => game.scenes.active.tokens.map(({ level, elevation }) => [level, elevation]));
  expect(footings).toEqual([...Array(3).fill([roof, 20]), ...Array(2).fill(["defaultLevel0000", 0])]);

  await gm.run(async () => Boolean(await named("Dread").update({ ownership: { default: 0 } })));
  await player.press(await player.sheet("Rage"), /^Jab/);
  expect(await player.dialog.locator("[data-choice=targets] label span").allTextContents()).toEqual(["Joy"]);
  await player.closeWindows();

  await gm.fight("Ada", "Bex");
  for (const [name, cell] of Object.entries({ Ada: [6, 6], Joy: [8, 8], Rage: [9, 8], Dread: [10, 8], Bex: [11, 8] }))
    await standOn(gm, name, cell);
  expect(await caughtBy(gm, { centre: { x: 9, y: 8 } })).toEqual(["Joy"]);
  await standOn(gm, "Joy", [9, 9]);
  expect(await caughtBy(gm, { targets: ["Dread"] })).toEqual(["Dread"]);

  await standOn(gm, "Joy", [8, 8]);
  await wallBetween(gm, [9, 8], [10, 8], { levels: ["defaultLevel0000"] });
  await shove(gm, "Rage");
  expect(await cellsOf(gm, "Rage")).toEqual([[11, 8]]);
  await gm.press(gm.card(), "Undo");
  await wallBetween(gm, [10, 8], [11, 8], { levels: [roof] });
  await shove(gm, "Rage");
  expect(await cellsOf(gm, "Rage")).toEqual([[10, 8]]);
});

test("a burst's dialog ticks only whom it catches, gives the range with passives, and fits a small window", async ({
  open,
}) => {
  const { gm } = await onMap(open, GRIDS.square);
  await gm.run(async () => {
    const system = { kind: "passive", passive: { kind: "range", amount: 2 } };
    await named("Rage").createEmbeddedDocuments("Item", [{ name: "Long Arm", type: "ability", system }]);
    const crowd = Array.from({ length: 18 }, (_, index) => ({ name: `Bystander ${index}`, type: "manifestation" }));
    await Actor.implementation.createDocuments(crowd);
  });
  for (const [name, cell] of Object.entries({ Rage: [11, 9], Joy: [7, 7], Dread: [15, 9] }))
    await standOn(gm, name, cell);
  const sheet = await gm.sheet("Rage");
  await gm.page.setViewportSize({ width: 1366, height: 657 });
  await gm.press(sheet, /^Blast/);
  expect(await text(gm.dialog)).toContain("centred within 6 spaces");
  const centre = () => gm.dialog.locator("[name=centre]:checked").inputValue();
  await gm.choose("Joy");
  await gm.choose("Dread");
  expect([await ticked(gm), await centre()]).toEqual([["Dread"], "15,9"]);

  const hidden = await gm.dialog.locator(".t-map input, [type=submit]").evaluateAll(
    (all) =>
      all.filter((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return !one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
  );
  expect(hidden).toBe(0);

  await gm.click(gm.dialog.locator("[name=centre][value='14,9']"));
  expect(await ticked(gm)).toEqual(["Dread"]);
  await gm.click(gm.dialog.locator("[name=centre][value='8,8']"));
  expect([await ticked(gm), await centre()]).toEqual([[], "8,8"]);
  await gm.submit(...THREES);
  expect(await gm.card().locator(".t-targets .t-item-name").allInnerTexts()).toEqual(["Joy"]);
});

test("a burst's map draws a large token once, and the walls for a GM alone", async ({ open }) => {
  const { world, gm } = await onMap(open, GRIDS.square);
  await standOn(gm, "Rage", [10, 9]);
  await standOn(gm, "Dread", [12, 8], LARGE);
  await wallBetween(gm, [10, 9], [11, 9]);
  const drawnFor = async (tab) => {
    await tab.press(await tab.sheet("Rage"), /^Blast/);
    return tab.dialog.locator(".t-map").evaluate((map) => {
      const own = map.querySelector("[value='10,9']").getBoundingClientRect();
      const inSpaces = (pixels) => Math.round(pixels / (own.width + 1));
      const boxes = (selector) => [...map.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      return {
        large: boxes("img").flatMap(({ x, width }) =>
          inSpaces(width) > 1 ? [[inSpaces(x - own.x), inSpaces(width)]] : [],
        ),
        walls: boxes("line").map(({ x }) => inSpaces(x - own.x)),
      };
    });
  };
  expect(await drawnFor(gm)).toEqual({ large: [[2, 2]], walls: [1] });
  expect(await drawnFor(await world.join("player"))).toEqual({ large: [[2, 2]], walls: [] });
});

onBoth("a battle is played to its end on a hex map with walls and a 2x2 creature", async ({ open }) => {
  const { world, gm } = await onMap(open, GRIDS.oddRows);
  const player = await world.join("player");
  await standOn(gm, "Dread", [13, 8], LARGE);
  for (const [name, cell] of Object.entries({ Ada: [6, 6], Rage: [6, 8], Joy: [6, 10], Bex: [15, 12] }))
    await standOn(gm, name, cell);
  await wallBetween(gm, [7, 8], [8, 8]);
  await wallBetween(gm, [15, 8], [16, 8]);
  await gm.fight("Ada", "Bex");
  const aim = async (tab, member, ability, target) => {
    await tab.press(await tab.sheet(member), new RegExp(`^${ability}`));
    await tab.choose(target);
    return text(tab.dialog);
  };
  const use = async (tab, ...choices) => {
    expect(await aim(tab, ...choices)).not.toContain("out of range");
    await tab.submit(...THREES);
    await tab.closeWindows();
    await tab.click(
      tab
        .card()
        .getByRole("button", { name: /^Apply/ })
        .last(),
    );
    return text(tab.card());
  };

  // The wall stops Rage after one hex, too far off. Joy goes round it, and shoves Dread up against the other.
  await dragTo(player, "Rage", [10, 8]);
  expect([await cellsOf(player, "Rage"), await movesOf(player, "Ada")]).toEqual([[[7, 8]], 5]);
  expect(await aim(player, "Rage", "Jab", "Dread")).toContain("out of range");
  await dragTo(player, "Joy", [9, 10]);
  await dragTo(player, "Joy", [10, 8]);
  expect(await movesOf(player, "Ada")).toBe(0);
  expect(await use(player, "Joy", "Shove", "Dread")).toContain("Dread is pushed 1 space");
  expect((await cellsOf(player, "Dread"))[0]).toEqual([14, 8]);
  await use(player, "Joy", "Jab", "Dread");
  await player.press(await player.sheet("Ada"), "End Turn");

  await dragTo(gm, "Dread", [11, 8]);
  expect(await movesOf(gm, "Bex")).toBe(3);
  await use(gm, "Dread", "Jab", "Rage");
  await gm.tracker("nextTurn");

  await use(player, "Rage", "Blast", "Dread");
  expect(await lpOf(player, "Rage", "Joy", "Dread")).toEqual([4, 6, 3]);
  expect(await use(player, "Rage", "Jab", "Dread")).toMatch(/Dread demanifests .*Bex is beaten/);
  await gm.tracker("endCombat");
  await gm.answer("yes");
  expect([await lpOf(player, "Rage", "Joy", "Dread"), await gm.notices(), await player.notices()]).toEqual([
    [9, 9, 9],
    [],
    [],
  ]);
});
