// Black/White in the Lab, and Make it fair.
import { expect } from "vitest";
import { playMatchup } from "../../src/lab/black-white/results.ts";
import { AGENTS, matchup, shipped } from "../lab/black-white-sides.js";
import { importShipped, lancerStage } from "./black-white-cast.js";
import { onBoth, test, text } from "./fixture.js";

const LANCER = "Reconquista Lancer";
const PARTY = Object.fromEntries(AGENTS.map((name) => [name, "player"]));

async function openLab(gm) {
  await gm.press(gm.page.locator("#actors"), "Playtest Lab");
  const lab = gm.page.locator("#triptych-lab");
  await lab.waitFor();
  return lab;
}

async function addOpponent(gm, lab, label) {
  await lab.getByLabel("Add to The opposition").selectOption({ label });
  await gm.world.settled();
}

/** Presses a button that starts the workers, and waits for what they find. */
async function pressFor(gm, lab, button, selector) {
  await gm.press(lab, button);
  await lab.locator(selector).waitFor({ timeout: 30_000 });
  return text(lab.locator(selector));
}

test("the Lab reads Black/White's sides from the scene, and reports what the command would", async ({ open }) => {
  const { gm } = await lancerStage(open, PARTY);
  const lab = await openLab(gm);
  await gm.press(lab, "From the scene");
  expect(await lab.getByLabel(`Copies of ${LANCER}`).inputValue()).toBe("3");
  await gm.type(lab.getByLabel("Battles"), "100");
  const report = await pressFor(gm, lab, "Run", ".t-report");
  const { winRate } = await playMatchup(matchup(AGENTS, [shipped(LANCER, 3)], { players: ["normal", "hard"] }), {
    battles: 100,
    seed: 1,
  });
  expect(report).toContain(`Ishi + Ruk + Fuyumi ${(100 * winRate.rate).toFixed(1)}%`);
  expect(report).toMatch(/What it costs Ishi.*Dies.*Energy.*Triangles.*The first blow/i);
});

onBoth("a proposal changes a world's copy of a compendium's foe, on a GM's card with Undo", async ({ open }) => {
  const world = await open({ world: "empty" });
  const [gm, player] = await world.seat("gm", "player");
  await importShipped(gm, "Ishi", "player");
  const lab = await openLab(gm);
  await addOpponent(gm, lab, "Capitana Valdemora");
  await lab.getByLabel("The players should win").selectOption("easy");
  await gm.type(lab.getByLabel("Battles"), "300");
  await pressFor(gm, lab, "Make it fair", ".t-advice");
  expect(await gm.run(() => game.actors.size)).toBe(1);

  const report = await pressFor(gm, lab, "Apply", ".t-report");
  expect(Number(/Ishi (\d+\.\d)%/.exec(report)[1])).toBeGreaterThan(80);
  expect(await player.page.locator("#chat-log").innerHTML()).not.toContain("Valdemora");
  const original = shipped("Capitana Valdemora").character;
  const numbers = ({ qualities, energy }) => [qualities, energy];
  expect(numbers(await gm.system("Capitana Valdemora"))).not.toEqual(numbers(original));
  await gm.press(gm.card(), "Undo");
  expect(numbers(await gm.system("Capitana Valdemora"))).toEqual(numbers(original));
});

test("those whom the maker makes join the opposition, and proposals go stale when it changes", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  for (const name of AGENTS) await importShipped(gm, name, "player");
  const lab = await openLab(gm);
  await gm.press(lab, "Make one");
  await gm.choose("Minion");
  await gm.press(gm.dialog, "Create");
  await gm.click(gm.dialog.locator("[data-action=closeMaker]"));
  expect(await pressFor(gm, lab, "Make it fair", ".t-advice")).toMatch(/you want 65% to 82%.*Apply/);
  await gm.type(lab.getByLabel(/^Copies of/), "2");
  expect(await text(lab.locator(".t-advice"))).toContain("The fight has changed since these were found");
  expect(await lab.locator("[data-action=applyAdvice]:enabled").count()).toBe(0);
});

test("an empty side, two games and a harmless fight are each refused by their cause", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const harmless = { type: "soulAgent", system: { qualities: { offensive: 0 }, energy: { white: 0, black: 0 } } };
  await gm.create({ ...harmless, name: "Meek", owner: "player" });
  const lab = await openLab(gm);
  await gm.press(lab, "Make it fair");
  await gm.create({ ...harmless, name: "Mild" });
  await addOpponent(gm, lab, "Mild");
  await gm.drag(await gm.packEntry("manifest-agents", "Agent Okoro"), lab.locator(".t-side").last());
  await gm.press(lab, "Run");
  expect(await gm.notices()).toEqual([
    "Side 2 is empty. Give it a Soul Agent or a Spirit.",
    "Agent Okoro is from Manifest and Mild from Black/White. The Lab plays one game at a time.",
    expect.stringContaining("Nobody in this fight can hurt anybody"),
  ]);
});

onBoth("Set it up places those who lack a token, orders the tracker and marks the opposition", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  for (const name of ["Ishi", "Ruk"]) await importShipped(gm, name, "player");
  await gm.place("Ishi", 1, 1);
  const lab = await openLab(gm);
  await addOpponent(gm, lab, "Novice Pell");
  await gm.type(lab.getByLabel("Copies of Novice Pell"), "2");
  const table = () =>
    gm.run(() => ({
      turns: game.combat.turns.map(({ name, token, flags }) => [name, token.actorLink, flags.triptych.program]),
      places: new Set(game.scenes.active.tokens.map(({ x, y }) => `${x} ${y}`)).size,
    }));
  const turns = [
    ["Ishi", true, null],
    ["Novice Pell", true, "hard"],
    ["Ruk", true, null],
    ["Novice Pell", false, "hard"],
  ];
  await gm.press(lab, "Set it up");
  expect([await table(), await lab.count()]).toEqual([{ turns, places: 4 }, 0]);
  await gm.press(await openLab(gm), "Set it up");
  expect(await table()).toEqual({ turns, places: 4 });

  await gm.run(() => game.combat.startCombat().then(Boolean));
  await gm.press(await openLab(gm), "Set it up");
  expect((await gm.notices()).at(-1)).toContain("A combat is under way");
});
