// Who is called what, and what a player is not told.
import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";
import { stage } from "./manifest-cast.js";

const editToken = (gm, id, data) =>
  gm.run(async ([own, to]) => Boolean(await game.scenes.active.tokens.get(own).update(to)), [id, data]);

/** Watches all that a player is shown but Foundry's own sidebar, map and tracker: text, attributes and notices. */
async function watchFor(player, secrets) {
  await player.run((pattern) => {
    globalThis.leaks = new Set();
    const look = () => {
      const drawn = [...document.querySelectorAll("#chat-log, .application, #notifications")].map(
        (one) => one.outerHTML,
      );
      const readable = game.messages.filter(({ isContentVisible }) => isContentVisible);
      const stored = [...game.messages.map(({ content }) => content), ...readable.map((message) => message.export())];
      for (const [leak] of [...drawn, ...stored].join().matchAll(new RegExp(`.{0,60}(${pattern}).{0,20}`, "gi")))
        leaks.add(leak);
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    look();
  }, secrets.join("|"));
  return () => player.run(() => [...leaks]);
}

for (const [ruleset, generation] of [
  [1, 13],
  [3, 14],
]) {
  test(`a whole fight in Ruleset ${ruleset} names no hidden Agent, hidden token or alias's owner`, async ({ open }) => {
    const { world, gm, tokens } = await stage((query) => open({ ...query, generation }), { ruleset });
    // Limited ownership puts a name in the sidebar, and still does not say who is in this fight.
    await gm.run(async () => {
      const { items, system } = named("Dread").toObject();
      await Actor.implementation.create({ name: "Lurker", type: "manifestation", img: "lurker.png", items, system });
      await named("Bex").update({ img: "bex.png" });
      await named("Dread").update({ img: "dread.png", system: { conditions: { seething: 1 } } });
    });
    const lurker = await gm.place("Lurker", 6, 3);
    for (const id of [tokens.Bex, lurker]) await editToken(gm, id, { hidden: true });
    await editToken(gm, tokens.Dread, { name: "Hooded stranger" });
    const player = await world.join("player");
    const leaks = await watchFor(player, ["\\bBex\\b", "\\bLurker\\b", "\\bDread\\b"]);
    await gm.fight("Ada", "Bex", lurker);

    if (ruleset === 3) await gm.edit("Ada", { turn: { key: null } });
    await player.dice(1, 1, 1);
    await player.run(() => void named("Rage").items.getName("Blast").system.roll({ dice: 3 }));
    await player.choose("Hooded stranger");
    await player.submit(3, 3, 3);
    const burst = await gm.lastCard();
    expect(await gm.card(burst).locator(".t-targets .t-item-name").allInnerTexts()).toEqual(
      expect.arrayContaining(["Hooded stranger", "Lurker"]),
    );
    await player.press(player.card(burst), "Choose targets");
    await player.closeWindows();
    await gm.press(gm.card(burst), "Apply to all");
    await gm.tracker("nextTurn");

    await gm.click((await gm.sheet("Bex")).locator("[data-action=heal]"));
    await gm.closeWindows();
    await gm.tracker("nextTurn");
    const ambush = await gm.run(async (id) => {
      const { actor } = game.scenes.active.tokens.get(id);
      return (await actor.system.roll({ targets: ["Joy"], override: true }, { dialog: false })).id;
    }, lurker);
    expect(await text(player.card(ambush))).toMatch(/^Someone unseen Jab/);
    expect(await text(gm.card(ambush))).toContain("Lurker");
    await gm.tracker("nextTurn");

    await gm.edit("Dread", { lp: { value: 1 } });
    if (ruleset === 3) await gm.edit("Ada", { turn: { key: null } });
    await player.roll("Rage", { ability: "Jab", targets: ["Dread"], dice: 3, override: true }, [3, 3, 3]);
    await player.press(player.card(), "Apply");
    expect(await text(player.card())).toMatch(/Hooded stranger demanifests.*Someone unseen is beaten/);
    expect(await text(gm.card())).toContain("Bex is beaten");
    await gm.run(async (id) => {
      await game.combat.delete();
      await sandbox.settled();
      await game.scenes.active.tokens.get(id).delete();
    }, lurker);
    expect(await leaks()).toEqual([]);
    await player.reload();
    expect(await (await watchFor(player, ["\\bBex\\b", "\\bLurker\\b", "\\bDread\\b"]))()).toEqual([]);
  });
}

test("an Agent who is hidden on the tracker, or nowhere to be seen, is not named by its turns", async ({ open }) => {
  const { world, gm, tokens } = await stage(open, { ruleset: 3 });
  const player = await world.join("player");
  const leaks = await watchFor(player, ["\\bBex\\b"]);
  await gm.fight("Ada", "Bex");
  await gm.run(async () => Boolean(await game.combat.turns[1].update({ hidden: true })));
  await gm.tracker("nextTurn");
  expect(await text(player.card())).toContain("Someone unseen rolls the turn's pool");
  await gm.run(async (id) => {
    await game.scenes.active.tokens.get(id).delete();
    await named("Bex").update({ ownership: { default: 0 } });
    await sandbox.settled();
    await game.combat.delete();
  }, tokens.Bex);
  await gm.roll("Bex");
  expect(await text(player.card())).toContain("Someone unseen starts a turn");
  expect(await leaks()).toEqual([]);
});

onBoth("a Black/White character goes by its token's name, and keeps its Black to itself", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const system = { faction: "geistesser", energy: { white: 0, black: 3 } };
  await gm.create({ name: "Valdemar", type: "soulAgent", img: "valdemar.png", system, items: ["Ghostly Mobility"] });
  await editToken(gm, await gm.place("Valdemar", 3, 3), { name: "Hooded stranger", texture: { src: "hood.png" } });
  const leaks = await watchFor(player, ["Valdemar", "Absorbed by"]);

  await player.roll("Kuro", { targets: ["Valdemar"] }, [6, 6, 6, 6]);
  await player.press(player.card(), "Apply");
  expect(await text(gm.card())).toMatch(/Hooded stranger.*Absorbed by Black/);
  await gm.roll("Valdemar", { item: "Ghostly Mobility" });
  await gm.press(await gm.sheet("Valdemar"), "Meditate");
  await gm.roll("Valdemar", { targets: ["Kuro"] }, [6, 6, 6]);
  await player.press(player.card(), "Defend");
  expect(await text(player.dialog)).toContain("Hooded stranger");
  expect(await leaks()).toEqual([]);
});

test("copies of one creature are numbered in target lists and on cards, and a hidden one takes the last", async ({
  open,
}) => {
  const { world, gm } = await stage(open);
  await gm.create({ name: "Mite", type: "manifestation", system: { tier: 3, bond: 3 } });
  const mites = [await gm.place("Mite", 3, 2), await gm.place("Mite", 3, 3), await gm.place("Mite", 3, 4)];
  await editToken(gm, mites[0], { hidden: true });
  const offered = async (tab) => {
    await tab.press(await tab.sheet("Rage"), /^Jab/);
    return tab.dialog.locator("[data-choice=targets] label span", { hasText: "Mite" }).allInnerTexts();
  };
  const player = await world.join("player");
  expect([await offered(gm), await offered(player)]).toEqual([
    ["Mite 1", "Mite 2", "Mite 3"],
    ["Mite 1", "Mite 2"],
  ]);
  await player.choose("Mite 2");
  await player.submit(3, 3, 3);
  await player.press(player.card(), "Apply");
  expect(await text(player.card())).toContain("Mite 2 takes 4 damage");
  expect(await gm.run((id) => game.scenes.active.tokens.get(id).actor.system.lp.value, mites[2])).toBe(5);
});

test("a name stays secret from the sidebar's original, a macro, Choose targets and a deleted token", async ({
  open,
}) => {
  const { world, gm, tokens } = await stage(open);
  await gm.create({ name: "Lurker", type: "manifestation", system: { tier: 3, bond: 3 } });
  await editToken(gm, await gm.place("Lurker", 6, 3), { hidden: true });
  await editToken(gm, tokens.Dread, { name: "Stranger" });
  const player = await world.join("player");
  const leaks = await watchFor(player, ["\\bLurker\\b", "\\bDread\\b"]);

  expect(await text(player.card(await gm.roll("Lurker")))).toMatch(/^Someone unseen/);
  const burst = await player.roll("Rage", { ability: "Blast", targets: ["Stranger"] });
  await player.press(player.card(burst), "Choose targets");
  await player.submit();
  await player.press(player.card(burst), "Choose targets");
  await player.choose("Joy");
  await player.submit();
  expect((await gm.card(burst).locator(".t-targets .t-item-name").allInnerTexts()).toSorted()).toEqual([
    "Joy",
    "Lurker",
    "Stranger",
  ]);

  await gm.run(async (id) => Boolean(await game.scenes.active.tokens.get(id).delete()), tokens.Dread);
  await player.press(player.card(burst).locator("li", { hasText: "Stranger" }), "Apply");
  expect(await text(player.card())).toMatch(/^Stranger Stranger takes 2 damage/);
  expect(await leaks()).toEqual([]);

  expect(await player.roll("Rage", { ability: "Jab", targets: ["Lurker"] })).toBeNull();
  expect(await player.notices()).toEqual([expect.stringContaining("No actor is named")]);
});
