// The program plays a turn at the table.
import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";
import { castOnly, lpOf } from "./manifest-cast.js";
import { displace, everything, mark, playTurn, quickStage, tracker, turnOf, wall } from "./program-cast.js";

const cardCount = (tab) => tab.run(() => game.messages.size);

/** Two more enemy Agents, each with a Seething copy of Dread, whose turns therefore end with something to tell. */
async function moreEnemies(gm) {
  const { items, system } = await gm.run(() => named("Dread").toObject());
  for (const [row, [agent, name]] of [
    ["Cy", "Gloom"],
    ["Di", "Spite"],
  ].entries()) {
    const data = { name, type: "manifestation", items, prototypeToken: { actorLink: true } };
    const member = await gm.create({ ...data, system: { ...system, conditions: { seething: 5 } } });
    await gm.create({ name: agent, type: "agent", system: { team: [member] } });
    await gm.place(name, 9, 5 + row);
  }
  for (const name of ["Rage", "Joy"]) await gm.edit(name, { tier: 5, bond: 5, lp: { value: 25 } });
}

/** Starts a turn with a long pause after each step, and waits for the first. */
async function startSlowly(gm) {
  await gm.setting("programPace", 400);
  await gm.run(() => {
    globalThis.playing = game.triptych.playTurn();
    return new Promise((resolve) => Hooks.on("updateChatMessage", ({ system }) => system.receipt.written && resolve()));
  });
}

test("a round of three enemy Agents is three clicks and three cards, and no clicks once they are marked", async ({
  open,
}) => {
  const { world, gm } = await quickStage(open, { ruleset: 3 });
  await moreEnemies(gm);
  const player = await world.join("player");
  await gm.fight("Ada", "Bex", "Cy", "Di");
  const before = await cardCount(gm);
  await player.tracker("nextTurn");
  for (let clicks = 0; clicks < 3; clicks++) await gm.press(tracker(gm), "Play this turn");
  // The fourth card is the player's own pool.
  expect([await turnOf(gm), (await cardCount(gm)) - before]).toEqual([[2, "Ada"], 4]);
  const last = await gm.run(() => game.messages.contents.at(-2).export());
  expect(last).toMatch(/Di's turn\nDi rolls the turn's pool\n.*Spite uses Jab/s);

  await gm.press(tracker(gm), "Who plays");
  await gm.choose("Normal", "all");
  await gm.choose("Easy", "group3");
  await gm.submit();
  await player.tracker("nextTurn");
  expect([await turnOf(gm), (await cardCount(gm)) - before]).toEqual([[3, "Ada"], 8]);
  const levels = await gm.run(() => game.messages.contents.slice(-4, -1).map(({ system }) => system.level));
  expect(levels).toEqual(["normal", "normal", "easy"]);
  expect(await tracker(player).locator(".t-program-controls, [data-triptych-mark]").count()).toBe(0);
});

for (const [ruleset, generation] of [
  [1, 14],
  [2, 13],
  [3, 14],
]) {
  test(`a player fights the program to the end on a walled map, in Ruleset ${ruleset}`, async ({ open }) => {
    const { world, gm } = await quickStage((query) => open({ ...query, generation }), { ruleset });
    await displace(gm, "Dread", 6);
    await wall(gm, [9, 0], [9, 6]);
    for (const name of ["Rage", "Joy", "Dread"]) await gm.edit(name, { tier: 5, bond: 1 });
    const player = await world.join("player");
    for (const tab of [gm, player]) await tab.dice(...Array.from({ length: 300 }, (_, index) => 1 + (index % 6)));
    await gm.fight("Bex", "Ada");
    await mark(gm, "hard", "Bex");

    const bar = player.page.locator("#triptych-turn-bar");
    await player.press(bar, "Suggest");
    const isOver = async () => {
      const [rage, joy, dread] = await lpOf(gm, "Rage", "Joy", "Dread");
      return dread === 0 || rage + joy === 0;
    };
    for (let clicks = 0; clicks < 150 && !(await isOver()); clicks++) await player.press(bar, "Do it");
    expect(await isOver()).toBe(true);
    expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
    const types = await gm.run(() => [...new Set(game.messages.map(({ type }) => type))]);
    expect(types).toEqual(expect.arrayContaining(["playedTurn", "powerRoll"]));
  });
}

onBoth("one Undo takes back a played turn, steps the tracker back and pauses the program", async ({ open }) => {
  const { world, gm } = await quickStage(open, { ruleset: 3 });
  await gm.run(async () => {
    await named("Joy").createEmbeddedDocuments("Item", [named("Dread").items.getName("Thorns").toObject()]);
    await named("Dread").items.getName("Jab").update({ "system.range": 1 });
  });
  await displace(gm, "Dread", 2);
  await gm.edit("Dread", { conditions: { seething: 5, hollow: 2 } });
  await world.join("player");
  await gm.dice(6, 6, 6, 6);
  await gm.fight("Bex", "Ada");
  const before = await everything(gm);

  await mark(gm, "normal", "Bex");
  const card = await gm.run(() => game.messages.find(({ type }) => type === "playedTurn").id);
  const after = await everything(gm);
  expect(await turnOf(gm)).toEqual([1, "Ada"]);
  expect(after.tokens).not.toEqual(before.tokens);
  await gm.click(gm.card(card).locator("summary"));
  expect(await text(gm.card(card))).toMatch(/Joy takes 4 damage.*Dread: Hollow 2 → 1/);

  await gm.press(gm.card(card), "Undo", { twice: true });
  expect([await turnOf(gm), await everything(gm)]).toEqual([[1, "Bex"], before]);
  await gm.press(tracker(gm), "Resume");
  expect([await turnOf(gm), (await everything(gm)).tokens]).toEqual([[1, "Ada"], after.tokens]);
});

test("playTurn throws real Rolls and leaves the tracker, which Undo leaves too once someone has acted", async ({
  open,
}) => {
  const { world, gm } = await quickStage((query) => open({ ...query, dice3d: 1 }));
  const player = await world.join("player");
  expect([await playTurn(gm), await gm.notices()]).toEqual([null, [expect.stringContaining("No combat has begun")]]);
  await gm.fight("Bex", "Ada");
  expect([await playTurn(player), await player.notices()]).toEqual([null, [expect.stringContaining("Only a GM")]]);

  await gm.dice(1, 2, 3, 4, 5, 6);
  const card = await playTurn(gm, { level: "normal" });
  const faces = await player.run(
    (id) => game.messages.get(id).rolls.map(({ dice }) => dice[0].results.map(({ result }) => result)),
    card,
  );
  expect([faces.flat(), await turnOf(gm)]).toEqual([
    [1, 2, 3, 4, 5, 6],
    [1, "Bex"],
  ]);
  expect(await player.run(() => sandbox.recorded.filter(({ action }) => action === "throw").length)).toBe(2);
  expect([await playTurn(gm), await gm.notices()]).toEqual([null, ["That turn is over, or has not begun."]]);

  await gm.tracker("nextTurn");
  await player.roll("Rage", { ability: "Jab", targets: ["Dread"], override: true });
  await gm.press(gm.card(card), "Undo");
  expect([await lpOf(gm, "Rage", "Joy"), await turnOf(gm)]).toEqual([
    [9, 9],
    [1, "Ada"],
  ]);
});

test("Stop ends the turn where it is, and stepping the tracker back pauses the program", async ({ open }) => {
  const { gm } = await quickStage(open);
  await gm.fight("Bex", "Ada");
  await startSlowly(gm);
  await gm.press(tracker(gm), "Stop");
  await gm.run(() => playing.then(Boolean));
  expect(await text(gm.card())).toMatch(/The GM stopped the turn here. 1 step/);
  expect((await gm.system("Bex")).turn.key).not.toBeNull();

  await gm.setting("programPace", 0);
  await mark(gm, "easy", "Bex");
  expect(await turnOf(gm)).toEqual([1, "Ada"]);
  await gm.tracker("previousTurn");
  expect([await turnOf(gm), await text(tracker(gm))]).toEqual([[1, "Bex"], expect.stringContaining("is paused")]);
});

test("stepping the tracker back while a marked turn is played leaves it there", async ({ open }) => {
  const { gm } = await quickStage(open, { programPace: 100 });
  await moreEnemies(gm);
  await gm.fight("Cy", "Bex", "Ada");
  await gm.tracker("nextTurn");
  await gm.run(async () => {
    const begun = new Promise((resolve) => Hooks.on("updateChatMessage", resolve));
    const marks = ["Cy", "Bex"].map((name) => ({
      _id: game.combat.combatants.getName(name).id,
      "flags.triptych.program": "normal",
    }));
    await game.combat.updateEmbeddedDocuments("Combatant", marks);
    await begun;
    await game.combat.previousTurn();
    while (game.messages.some(({ system }) => system.playing)) await new Promise((done) => setTimeout(done, 20));
  });
  expect([await turnOf(gm), await text(tracker(gm))]).toEqual([[1, "Cy"], expect.stringContaining("is paused")]);
});

test("marked turns wait while Foundry is paused, and so does a player's suggested walk", async ({ open }) => {
  const { world, gm } = await quickStage(open);
  const player = await world.join("player");
  const pauseGame = (paused) => gm.run((to) => game.togglePause(to, { broadcast: true }), paused);
  await gm.fight("Bex", "Ada");
  await pauseGame(true);
  await mark(gm, "normal", "Bex");
  expect([await turnOf(gm), await text(tracker(gm))]).toEqual([
    [1, "Bex"],
    expect.stringContaining("The program waits"),
  ]);
  await pauseGame(false);
  expect(await turnOf(gm)).toEqual([1, "Ada"]);

  await pauseGame(true);
  await displace(gm, "Dread", 5);
  const { tokens } = await everything(gm);
  await player.press(player.turnBar, "Suggest");
  await player.press(player.turnBar, "Do it");
  expect([(await everything(gm)).tokens, await player.notices()]).toEqual([
    tokens,
    [expect.stringContaining("paused")],
  ]);
});

test("a mark on a player's own combatant does not give the GM's creatures to the program", async ({ open }) => {
  const { gm } = await quickStage(open);
  const wild = { type: "manifestation", prototypeToken: { actorLink: true, disposition: 1 } };
  await gm.create({ ...wild, name: "Stray" });
  await gm.create({ ...wild, name: "Pet", owner: "player" });
  await gm.fight("Pet", "Stray", "Bex");
  await mark(gm, "hard", "Pet");
  expect(await turnOf(gm)).toEqual([1, "Pet"]);
});

test("the program plays with no map, from a sheet with no tracker, and both sides by itself", async ({ open }) => {
  const gm = await (await open({ world: "empty", canvas: 0 })).join("gm");
  await gm.setting("programPace", 0);
  await castOnly(gm);
  await gm.roll("Ada");
  await gm.roll("Bex");
  await gm.press(await gm.sheet("Bex"), "Play this turn");
  expect(await text(gm.card())).toMatch(/Bex's turn.*takes \d+ damage/);
  await gm.press(gm.card(), "Undo");
  expect(await lpOf(gm, "Rage", "Joy")).toEqual([9, 9]);

  await gm.fight("Ada", "Bex");
  await mark(gm, "hard", "Bex", "Ada");
  expect(await text(gm.card())).toMatch(/is beaten.*the fight is over/);
});

test("wild Manifestations are played from one's sheet, and a hidden one is never named or aimed at", async ({
  open,
}) => {
  const { world, gm, tokens } = await quickStage(open);
  const { items, system } = await gm.run(() => named("Dread").toObject());
  await gm.create({ name: "Mite", type: "manifestation", items, system });
  const mites = [await gm.place("Mite", 10, 4), await gm.place("Mite", 11, 8)];
  await gm.run(
    (ids) =>
      game.scenes.active
        .updateEmbeddedDocuments(
          "Token",
          ids.map((_id) => ({ _id, hidden: true })),
        )
        .then(Boolean),
    [mites[0], tokens.Joy],
  );
  await gm.setting("programLevel", "normal");
  const player = await world.join("player");
  await gm.fight(...mites, "Ada");
  await gm.run((id) => game.scenes.active.tokens.get(id).actor.sheet.render({ force: true }).then(Boolean), mites[1]);
  await gm.press(gm.page.locator(".triptych-sheet"), "Play this turn");

  expect([await lpOf(gm, "Rage", "Joy"), await turnOf(gm)]).toEqual([
    [1, 9],
    [1, "Ada"],
  ]);
  const read = (tab) => tab.run(() => game.messages.contents.at(-1).export());
  expect(await read(gm)).toMatch(/Mite 2 moves.*Mite 2 uses Jab/s);
  expect(await read(player)).toContain("Someone unseen uses Jab");
  expect(await player.card().innerHTML()).not.toMatch(/Mite 2|unseen moves/);
  expect(await player.run(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
});

test("a team that cannot fight says why, and its turn is passed and can be undone", async ({ open }) => {
  const { gm } = await quickStage(open);
  await gm.fight("Bex", "Ada");
  const tryTurn = async () => {
    const before = await everything(gm);
    await gm.press(tracker(gm), "Play this turn");
    const [said, turn] = [await text(gm.card()), await turnOf(gm)];
    await gm.press(gm.card(), "Undo");
    expect([turn, await turnOf(gm), await everything(gm)]).toEqual([[1, "Ada"], [1, "Bex"], before]);
    return said;
  };
  await gm.run(() => named("Dread").items.getName("Jab").update({ "system.range": 1 }).then(Boolean));
  await displace(gm, "Dread", 4);
  await wall(gm, [7, -1], [7, 99]);
  expect(await tryTurn()).toContain("can find no way to reach a foe");
  await gm.run(() => named("Dread").items.getName("Jab").delete().then(Boolean));
  expect(await tryTurn()).toContain("has an attack");
});

test("a marked team rests with nobody left to fight, and says so if there never was anyone", async ({ open }) => {
  const { gm } = await quickStage(open);
  await gm.fight("Bex");
  await mark(gm, "hard", "Bex");
  expect([await cardCount(gm), await text(gm.card())]).toEqual([1, expect.stringContaining("is on one side")]);

  await gm.run(async () => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: named("Ada").id, initiative: 1 }]);
    await sandbox.settled();
    for (const name of ["Rage", "Joy"]) await named(name).update({ "system.lp.value": 0 });
    await game.combat.combatants.getName("Ada").delete();
  });
  await gm.press(tracker(gm), "Resume");
  expect([await cardCount(gm), await turnOf(gm)]).toEqual([1, [1, "Bex"]]);
});

test("a token that is deleted in mid-turn ends it with a line, and Undo gives back the rest", async ({ open }) => {
  const { gm, tokens } = await quickStage(open, { programLevel: "normal" });
  await gm.fight("Bex", "Ada");
  await startSlowly(gm);
  await gm.run(async (id) => {
    await game.scenes.active.tokens.get(id).delete();
    await playing;
  }, tokens.Dread);
  expect(await text(gm.card())).toContain("A token was deleted, so the turn ends here.");
  await gm.press(gm.card(), "Undo");
  expect([await lpOf(gm, "Rage", "Joy"), await gm.notices()]).toEqual([[9, 9], []]);
});

test("two GMs never both play a turn, and one who leaves in mid-turn leaves it undoable", async ({ open }) => {
  const { world, gm } = await quickStage(open, { programLevel: "normal" });
  const [assistant, player] = await world.seat("assistant", "player");
  await gm.fight("Bex", "Ada");
  const before = await everything(gm);
  const cards = await Promise.all([gm, assistant].map((tab) => playTurn(tab)));
  expect([cards.filter(Boolean).length, await cardCount(gm)]).toEqual([1, 1]);
  await assistant.press(assistant.card(), "Undo");

  await startSlowly(gm);
  await world.leave(gm);
  expect(await text(player.card())).toContain("The GM who was playing this turn left");
  await assistant.press(assistant.card(), "Undo");
  expect(await everything(assistant)).toEqual(before);
});
