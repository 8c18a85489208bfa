// The program plays Black/White's turns and defences at the table.
import { expect } from "vitest";
import { recordFight } from "../../src/lab/black-white/simulator.ts";
import { matchup, shipped } from "../lab/black-white-sides.js";
import { all, importShipped, lancerStage, openToken, rollToken, systemsOf } from "./black-white-cast.js";
import { onBoth, test, text } from "./fixture.js";
import { everything, mark, playTurn, tracker, turnOf } from "./program-cast.js";

const LANCER = "Reconquista Lancer";
const cardTypes = (tab) => tab.run(() => game.messages.map(({ type }) => type));

onBoth(
  "three Lancers' round is one click and one card, waits for the player, and one Undo takes it back",
  async ({ open }) => {
    const { world, gm, lancers } = await lancerStage(open);
    const player = await world.join("player");
    await gm.fight(...lancers, "Ishi");
    const before = await everything(gm);
    await gm.dice(...all(3));
    await gm.press(tracker(gm), "Play this turn");
    const card = await gm.lastCard();
    expect([await cardTypes(gm), await turnOf(gm), (await gm.system("Ishi")).wounds]).toEqual([
      ["playedTurn"],
      [1, LANCER],
      0,
    ]);
    expect(await text(player.card(card))).toMatch(
      /Lancer 1 attacks Ishi.*Lancer 2 attacks Ishi.*Lancer 3 attacks Ishi.*Defend Apply/,
    );

    await player.press(player.card(card), "Defend");
    await player.submit(...all(3, 4));
    expect([await cardTypes(gm), await turnOf(gm)]).toEqual([
      ["playedTurn", "challenge", "result"],
      [1, "Ishi"],
    ]);
    expect((await gm.system("Ishi")).wounds).toBeGreaterThan(0);

    await gm.press(gm.card(card), "Undo");
    expect([await turnOf(gm), await everything(gm), await gm.notices()]).toEqual([[1, LANCER], before, []]);
  },
);

test("a hit stays open while a friend could step in, and playTurn leaves the tracker", async ({ open }) => {
  const { world, gm, lancers } = await lancerStage(open, { Fuyumi: "player2", Ruk: "player" });
  const player = await world.join("player");
  await gm.edit("Fuyumi", { wounds: 3 });
  await gm.fight(lancers[0], "Fuyumi", "Ruk");
  await gm.dice(...all(3));
  const card = await playTurn(gm);
  const [target] = await gm.run((id) => game.messages.get(id).system.targets.map(({ name }) => name), card);
  const friend = target === "Ruk" ? "Fuyumi" : "Ruk";
  await gm.roll(target, { answers: card });
  expect(await text(player.card(card))).toMatch(/Attacked with \d+ .*Defends with \d+/);
  expect(await cardTypes(gm)).not.toContain("result");

  await gm.roll(friend, { quality: "defensive", answers: card, protects: target, white: 4, adder: 20 });
  expect([await text(gm.card()), await turnOf(gm)]).toEqual([
    expect.stringContaining(`${friend} stepped in`),
    [1, LANCER],
  ]);
});

test("those who are marked defend by themselves, and their turns pass once the player has declined", async ({
  open,
}) => {
  const { world, gm, lancers } = await lancerStage(open);
  const player = await world.join("player");
  await gm.fight("Ishi", ...lancers);
  await mark(gm, "normal", LANCER);
  await gm.dice(...all(3));
  const attack = await player.roll("Ishi", { targets: [`${LANCER} 2`], skill: "Kendo" }, all(4, 6));
  expect(await text(player.card(attack))).toMatch(/Lancer 2 Defends with \d+/);
  await player.press(player.card(attack), "Apply");

  await player.tracker("nextTurn");
  expect(await turnOf(gm)).toEqual([1, LANCER]);
  await player.press(player.card(), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(4);
  expect([await player.notices(), await gm.notices()]).toEqual([[], []]);
});

test("a GM has the program defend with one click, and Suggest opens the bot's next step", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  await gm.fight("Ishi", lancers[0]);
  const attack = await gm.roll("Ishi", { targets: [`${LANCER} 1`] }, all(5, 4));
  await gm.press(gm.card(attack), "Let the program defend");
  expect((await systemsOf(gm, lancers)).map(({ defences }) => defences.length)).toEqual([1, 0, 0]);

  await gm.tracker("nextTurn");
  const sheet = await openToken(gm, lancers[0]);
  for (let steps = 0; steps < 2 && !(await text(gm.card())).includes("Ishi"); steps++) {
    await gm.press(sheet, "Suggest");
    await gm.submit(...all(5, 40));
  }
  expect(await text(gm.card())).toMatch(/Attack.*Ishi/);
});

test("a defence that is rolled within a played turn stands against the attacks that follow", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  await gm.fight(lancers[0], "Ishi");
  await mark(gm, "normal", "Ishi");
  await gm.dice(...all(3));
  await playTurn(gm);
  const attack = await rollToken(gm, lancers[1], { targets: ["Ishi"] }, all(6));
  expect(await text(gm.card(attack))).toMatch(/Ishi Defends with \d+/);
});

test("a turn that waits for a hit passes once its attacker's token is deleted", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  await gm.fight(lancers[0], "Ishi", lancers[1]);
  await gm.mode("gm");
  await gm.dice(...all(3));
  await gm.press(tracker(gm), "Play this turn");
  expect(await text(gm.card())).toContain("Players cannot see this card");
  await gm.run((id) => game.scenes.active.tokens.get(id).delete().then(Boolean), lancers[0]);
  expect([await turnOf(gm), (await gm.system("Ishi")).wounds]).toEqual([[1, "Ishi"], 0]);
});

test("copies do not all set on one whom the open hits would already kill", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open, { Ishi: "player", Ruk: "player" });
  await gm.fight(...lancers, "Ishi", "Ruk");
  await gm.dice(...all(6));
  const card = await playTurn(gm);
  await gm.press(gm.card(card), "Apply to all");
  expect([(await gm.system("Ishi")).wounds, (await gm.system("Ruk")).wounds]).toEqual([4, 4]);
});

test("with everyone marked, a fight is played to its end", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open, { Ishi: "player", Ruk: "player" });
  await gm.fight("Ishi", ...lancers, "Ruk");
  await gm.dice(...Array.from({ length: 3000 }, (_, index) => 1 + (((index * index) % 7) % 6)));
  await mark(gm, "hard", LANCER, "Ruk", "Ishi");
  expect([await text(gm.card()), new Set(await cardTypes(gm))]).toEqual([
    expect.stringContaining("the fight is over"),
    new Set(["playedTurn"]),
  ]);
});

test("a hidden antagonist is never named, and one with no foe in sight says so", async ({ open }) => {
  const { world, gm, lancers } = await lancerStage(open);
  const player = await world.join("player");
  const hide = (id) => gm.run((own) => game.scenes.active.tokens.get(own).update({ hidden: true }).then(Boolean), id);
  await hide(lancers[0]);
  await gm.fight(lancers[0], "Ishi");
  await gm.dice(...all(3));
  const card = await playTurn(gm);
  expect(await player.card(card).innerHTML()).not.toContain("Lancer");
  expect(await text(player.card(card))).toMatch(/Ishi Attacked with \d+.*Defend/);
  await gm.press(gm.card(card), "Apply");
  await gm.tracker("nextTurn");
  await gm.press(tracker(gm), "Play this turn");
  expect(await text(gm.card())).toContain("No foe can be seen");
});

/** Runs in the page. Gives one of the lab's commands to its character, as a macro would. */
async function replayCommand([command, uuids, skill]) {
  globalThis.cards ??= {};
  const actor = fromUuidSync(uuids[command.who]);
  if (command.kind === "startTurn") {
    const turn = game.combat.turns.findIndex((one) => one.actor === actor);
    await game.combat.update({ round: command.round, turn });
  }
  sandbox.forceDice(command.faces ?? []);
  if (command.kind === "unfurl")
    await actor.items.getName(command.origami).system.roll({ action: command.action }, { dialog: false });
  if (command.kind !== "challenge") return;
  const { qualities, origami, power, adders, ...rest } = command.declaration;
  const choices = {
    ...rest,
    quality: qualities[0],
    skill,
    origami: origami.length > 0,
    power: actor.items.find(({ system }) => power && system.kind === power)?.id,
    gear: [],
    adder: adders[0],
    targets: command.targets.map((id) => uuids[id]),
    answers: cards[command.answers],
    protects: uuids[command.protects],
  };
  cards[`roll${Object.keys(cards).length}`] = (await actor.system.roll(choices, { dialog: false })).id;
}

test("a fight that the lab recorded replays at the table to the same state", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open, { Ishi: "player", Ruk: "player", Fuyumi: "player2" });
  await importShipped(gm, "Doctor Aschen");
  await gm.place("Doctor Aschen", 9, 5);
  const fight = matchup(["Ishi", "Ruk", "Fuyumi"], ["Doctor Aschen", shipped(LANCER, 3)]);
  const { start, end, steps } = recordFight(fight, 1, 0);
  expect(steps.some(({ command }) => command.protects)).toBe(true);
  const copies = start.characters.map(({ id }) => id).filter((id) => id.startsWith(LANCER));
  const tokenOf = (id) => lancers[copies.indexOf(id)] ?? id;
  await gm.fight(...start.fight.order.map(tokenOf));
  const uuids = await gm.run(
    (order) => Object.fromEntries(order.map((id, turn) => [id, game.combat.turns[turn].actor.uuid])),
    start.fight.order,
  );
  const members = fight.sides.flatMap((side) => side.members);

  for (const { command } of steps) {
    const { skills } = members.find(({ name }) => command.who.startsWith(name));
    await gm.run(replayCommand, [command, uuids, skills[command.declaration?.intent]]);
    if (command.kind !== "resolve") continue;
    const card = gm.card(await gm.run((attack) => cards[attack], command.attack));
    if (command.kill) await gm.click(card.locator("[data-card-action=kill]"));
    await gm.click(card.locator(`[data-card-action=apply][data-target="${uuids[command.target]}"]`));
  }
  const lasting = ({ wounds, energy, dead, absorbed, paper, origami }) => ({
    wounds,
    energy,
    dead,
    absorbed,
    paper,
    uses: origami.uses,
  });
  const stored = await gm.run(
    (all) => all.map((uuid) => fromUuidSync(uuid).toObject().system),
    end.characters.map(({ id }) => uuids[id]),
  );
  expect([stored.map(lasting), await gm.notices()]).toEqual([end.characters.map(lasting), []]);
});
