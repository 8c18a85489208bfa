import { expect } from "vitest";
import { GENERATIONS, test, text } from "./fixture.js";
import { stage } from "./manifest-cast.js";

const TEXTS = { notes: "<p>A spy.</p>", description: '<p>Grey.</p><section class="secret">A spy.</section>' };

/** Puts a wild one of Tier 3 beside Ada, with so many of its 6 LP. Resolves to its token's id. */
async function placeStray(gm, lp) {
  const system = { emotion: "grief", tier: 3, bond: 2, lp: { value: lp }, conditions: { hollow: 2 }, ...TEXTS };
  await gm.create({ name: "Stray", type: "manifestation", items: ["Dull Ache"], system });
  return gm.place("Stray", 1, 0);
}

function teamOf(tab) {
  return tab.run(() =>
    named("Ada").system.manifestations.map(({ parent, bond, lp, stored }) => [parent.name, bond, lp.value, stored]),
  );
}

async function capture(player, ...faces) {
  await player.press(await player.sheet("Ada"), "Capture");
  const shown = await text(player.dialog);
  await player.submit(...faces);
  return shown;
}

test.for(GENERATIONS)("a player captures a wild one, and the GM can undo it (v%i)", async (generation, { open }) => {
  const { world, gm } = await stage((query) => open({ ...query, generation }));
  const player = await world.join("player");
  expect(await (await player.sheet("Ada")).getByRole("button", { name: "Capture" }).count()).toBe(0);
  const stray = await placeStray(gm, 3);
  await gm.fight("Ada", stray);
  const [team, count] = [await teamOf(gm), await gm.run(() => game.actors.size)];
  const wild = () => gm.run((id) => game.scenes.active.tokens.get(id).actor.system.lp.value, stray);

  expect(await capture(player, 1, 2, 3)).toMatch(/which you do not know yet.*With your lowest stat, from 42% to >?99/);
  expect([await text(player.card()), await teamOf(gm)]).toEqual([expect.stringContaining("Stray slips away"), team]);
  await capture(player, 1, 2, 4);
  expect(await text(player.card())).toContain(
    "Ada captures Stray Stray joins the team with Bond 1, and sits out this fight",
  );
  expect([await teamOf(player), await wild(), (await gm.system("Ada")).turn.actions]).toEqual([
    [...team, ["Stray", 1, 0, false]],
    0,
    0,
  ]);

  await gm.press(gm.card(), "Undo");
  expect([await teamOf(gm), await wild(), await gm.run(() => game.actors.size)]).toEqual([team, 3, count]);
  await player.press(player.card(await player.lastCard("capture")), "Apply");
  await gm.tracker("endCombat");
  await gm.answer("yes");
  expect([await teamOf(player), await wild()]).toEqual([[...team, ["Stray", 1, 3, false]], 0]);
  expect(await player.run(() => JSON.stringify(named("Ada").system.members.at(-1)))).toMatch(/^(?!.*spy).*Grey/);
  const joined = await player.run(() => {
    const { parent } = named("Ada").system.members.at(-1);
    return [
      parent.isOwner,
      parent.items.map(({ name }) => name),
      [...parent.statuses],
      parent.prototypeToken.actorLink,
    ];
  });
  expect([joined, await gm.notices(), await player.notices()]).toEqual([[true, ["Dull Ache"], [], true], [], []]);
});

test("a capture tells a player nothing of hidden LP until it is tried, and a GM the exact odds", async ({ open }) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  await placeStray(gm, 4);
  expect(await capture(player, 6, 6, 6)).not.toContain("more than half");
  expect(await text(player.card())).toContain("Stray is not yet weak enough to capture");
  expect(await capture(gm, 6, 6, 6)).toMatch(/It still has more than half of its LP.*88% to capture it/);
  await gm.press(gm.card(), "Apply");
  expect((await teamOf(gm)).at(-1)).toEqual(["Stray", 1, 3, false]);
});

test("a capture goes to storage when the team is full, and is swapped in between fights", async ({ open }) => {
  const { world, gm } = await stage(open, { houseRules: { teamSize: 2 } });
  const player = await world.join("player");
  await placeStray(gm, 1);
  await capture(player, 6, 6, 6);
  const inStorage = async () => (await teamOf(gm)).flatMap(([name, , , stored]) => (stored ? [name] : []));
  expect(await inStorage()).toEqual(["Stray"]);

  const sheet = await player.sheet("Ada");
  await player.press(sheet, "To the team: Stray");
  await player.choose("Joy");
  await player.submit();
  expect(await text(player.card())).toContain("Stray leaves storage for the team Joy goes into storage");
  expect([await inStorage(), await sheet.locator(".t-member").count()]).toEqual([["Joy"], 2]);
  expect([await player.roll("Joy"), await player.notices()]).toEqual([
    null,
    [expect.stringContaining("Joy is in storage")],
  ]);
  await player.press(player.card(), "Undo");
  expect(await inStorage()).toEqual(["Stray"]);

  await gm.fight("Ada", "Bex");
  await player.press(sheet, "Edit");
  await player.press(sheet, "Put Rage in storage");
  expect(await text(player.page.locator("dialog"))).toContain("This is done between fights");
  await player.answer("no");
  expect(await inStorage()).toEqual(["Stray"]);
});

test("the GM awards a level, and the player spends it, each with Undo", async ({ open }) => {
  const { world, gm } = await stage(open);
  const player = await world.join("player");
  const levels = async () => [(await gm.system("Ada")).unspentLevels, ...(await teamOf(gm))[0].slice(1, 3)];
  expect(await (await player.sheet("Ada")).getByRole("button", { name: "Award a level" }).count()).toBe(0);
  const sheet = await player.sheet("Rage");
  await player.press(sheet, "Level up Bond");
  expect(await text(player.page.locator("dialog"))).toContain("Its Agent has no level to spend");
  await player.answer("no");

  await gm.press(await gm.sheet("Ada"), "Award a level");
  const award = await gm.lastCard();
  expect(await text(sheet)).toContain("1 level to spend");
  await player.press(sheet, "Level up Bond");
  expect([await text(player.card()), await levels()]).toEqual([
    expect.stringContaining("Rage reaches Bond 4"),
    [0, 4, 12],
  ]);
  await player.press(player.card(), "Undo");
  expect(await levels()).toEqual([1, 3, 9]);
  await gm.press(gm.card(award), "Undo");
  expect([await levels(), await player.notices()]).toEqual([[0, 3, 9], []]);
});
