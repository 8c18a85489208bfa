// The buttons in the Adventures' journals that set up a fight.
import { expect } from "vitest";
import { test } from "./fixture.js";

/** Imports an Adventure, gives the players these characters, and opens its journal. */
async function prepare([id, owned]) {
  const [adventure] = await game.packs.get(`triptych.${id}-adventure`).getDocuments();
  await adventure.import();
  const player = game.users.find(({ isGM }) => !isGM);
  for (const name of owned) await game.actors.getName(name).update({ ownership: { [player.id]: 3 } });
  await game.journal.getName(adventure.name).sheet.render({ force: true });
}

const tracker = () => game.combat.turns.map(({ token, flags }) => `${token.name} ${flags.triptych.program ?? "-"}`);
const button = (gm, label) => gm.page.locator(".t-fight-link a", { hasText: `${label} Set up` });

test("Willow Halt's button places the agents, reveals the foes that suit them, and acts once", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.run(prepare, ["black-white", []]);
  await gm.click(button(gm, "The Doctor"));
  expect(await gm.notices()).toEqual([expect.stringContaining("The players have nobody")]);

  await gm.run(async () => {
    const player = game.users.find(({ isGM }) => !isGM);
    for (const name of ["Ishi", "Noor", "Ruk"])
      await game.actors.getName(name).update({ ownership: { [player.id]: 3 } });
  });
  await gm.click(button(gm, "The Doctor"), { twice: true });
  const foes = ["Doctor Aschen normal", "Leftover normal", "Leftover normal"];
  expect(await gm.run(tracker)).toEqual(["Ishi -", "Noor -", "Ruk -", ...foes]);
  expect(await gm.notices()).toEqual([expect.stringContaining("set up for 3 players")]);
  const state = () => [
    game.scenes.active.tokens.filter(({ hidden }) => !hidden).length,
    game.combat.turns[3].actor.system.energy.black,
    game.triptych.counters
      .list("world")
      .map(({ name }) => name)
      .toSorted(),
  ];
  expect(await gm.run(state)).toEqual([6, 5, ["Delays", "The Signalman's ease"]]);

  await gm.click(button(gm, "The Doctor, who strikes first"));
  expect(await gm.run(tracker)).toEqual([...foes, "Ishi -", "Noor -", "Ruk -"]);
  const redraws = await gm.run(async () => {
    let count = 0;
    const { render } = ui.combat;
    ui.combat.render = () => render(count++);
    for (const value of [1, 0]) await game.combat.turns[1].actor.update({ "system.corporeality.value": value });
    return count;
  });
  expect([redraws, await gm.page.locator("#combat .defeated .name").allTextContents()]).toEqual([1, ["Leftover"]]);
  await gm.notices();

  await gm.edit("Noor", { dead: true });
  await gm.run(async () => Boolean(await game.combat.turns[0].actor.update({ "system.dead": true })));
  await gm.click(button(gm, "The Doctor"));
  expect(await gm.run(tracker)).toEqual(["Ishi -", "Ruk -", "Doctor Aschen normal"]);
  expect(await gm.notices()).toEqual([
    expect.stringContaining("set up for 2 players"),
    expect.stringMatching(/^Noor cannot fight, and is left out and not counted/),
    expect.stringMatching(/^Doctor Aschen is on the tracker, but is beaten already/),
  ]);
  for (const name of ["Ishi", "Ruk"]) await gm.edit(name, { dead: true });
  await gm.click(button(gm, "The Lancers"));
  expect(await gm.notices()).toEqual([expect.stringContaining("can fight: Ishi, Noor, and Ruk.")]);

  await gm.run(async () => Boolean(await game.scenes.active.update({ name: "Elsewhere" })));
  await gm.click(button(gm, "The Lancers"));
  expect(await gm.notices()).toEqual([expect.stringContaining("no scene named “Willow Halt”")]);
});

test("Lost Property's button brings on a fourth Agent's team, and the program plays the wild ones", async ({
  open,
}) => {
  const [gm, player] = await (await open({ world: "empty", generation: 13 })).seat("gm", "player");
  await gm.setting("programPace", 0);
  const agents = ["Agent Marlowe", "Agent Okoro", "Agent Quill", "Agent Tamm"];
  await gm.run(prepare, ["manifest", agents]);
  await gm.click(button(gm, "The ticket hall, wild ones first"));
  const wild = ["Kettle Imp", "Missing Stair", "Dust Sheet", "Stray Umbrella", "Steamer Trunk"];
  expect(await gm.run(tracker)).toEqual([...wild.map((one) => `${one} normal`), ...agents.map((one) => `${one} -`)]);
  const hidden = () => ["Open Tab", "Harbour Whale"].map((name) => game.scenes.active.tokens.getName(name).hidden);
  expect(await gm.run(hidden)).toEqual([false, true]);

  await gm.tracker("startCombat");
  await expect.poll(() => gm.run(() => game.combat.combatant.name), { timeout: 20_000 }).toBe("Agent Marlowe");
  await gm.notices();
  await gm.run(async () => Boolean(await game.journal.getName("Lost Property").sheet.render({ force: true })));
  await gm.click(button(gm, "High water"));
  expect(await gm.notices()).toEqual(["A combat is under way here. End it first."]);

  await gm.run(async () => {
    await game.combat.delete();
    await ChatMessage.create({ content: "[[/fight Kettle Imp; Nobody]]" });
  });
  await gm.run(async () => {
    for (const member of named("Agent Tamm").system.followers) await member.update({ "system.lp.value": 0 });
  });
  await gm.click(button(gm, "High water"));
  expect(await gm.notices()).toEqual([
    expect.stringContaining("set up for 3 players"),
    expect.stringMatching(/^Agent Tamm cannot fight/),
  ]);
  await gm.closeWindows();
  await gm.click(gm.page.locator("#chat-log .t-fight-link a"));
  expect(await gm.notices()).toEqual([expect.stringContaining("is named Nobody")]);
  expect(await player.page.locator(".t-fight-link").count()).toBe(0);
});

test("a button waits for its scene, and leaves alone a combat that was prepared on another", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.run(prepare, ["black-white", ["Ishi", "Ruk"]]);
  await gm.run(async () => {
    const scene = await Scene.implementation.create({ name: "Cellar", tokens: [{ name: "Rat" }] });
    const combatants = [{ sceneId: scene.id, tokenId: scene.tokens.contents[0].id, initiative: 7 }];
    await Combat.implementation.create({ active: true, combatants });
    await scene.view();
    // As Foundry declines while it is loading another scene.
    game.scenes.getName("Willow Halt").view = async () => 1;
  });
  await gm.click(button(gm, "The Doctor"));
  expect(await gm.notices()).toEqual([expect.stringContaining("“Willow Halt” could not be opened")]);
  expect(await gm.run(() => [game.combats.size, game.scenes.getName("Willow Halt").tokens.getName("Ishi")])).toEqual([
    1,
    undefined,
  ]);

  await gm.run(() => delete game.scenes.getName("Willow Halt").view);
  await gm.click(button(gm, "The Doctor"));
  expect(await gm.run(tracker)).toEqual(expect.arrayContaining(["Ishi -", "Doctor Aschen normal"]));
  const others = () => game.combats.filter((one) => one !== game.combat).map(({ turns }) => turns[0].initiative);
  expect(await gm.run(others)).toEqual([7]);
});
