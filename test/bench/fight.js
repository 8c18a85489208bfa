// Times a fight's commonest steps in a small world and a large one. Their cost should follow the fight, not the world.
import { launch } from "../browser/world.js";
import { ATTACK, JAB, openFight, playSampleWorld } from "./fight-worlds.js";
import { median, row } from "./timing.js";

const SMALL_WORLD = { actors: 30, cards: 500, wildTokens: 36 };
const LARGE_WORLD = { actors: 300, cards: 5000, wildTokens: 36 };
const SMALL_FIGHT = { ...SMALL_WORLD, wildTokens: 4 };

/** With no GPU, painting would take longer than the steps themselves. Pages are still laid out. */
const NO_PAINTING = ["--disable-threaded-compositing", "--blink-settings=imagesEnabled=false"];

const WARM_UP_RUNS = 2;
const TIMED_RUNS = 9;

/** Runs in the page. Adds `timeStep(start)`, which resolves to the milliseconds until the step's last write or draw. */
function installTimer() {
  let lastActivity = 0;
  const noteActivity = () => void (lastActivity = performance.now());
  new MutationObserver(noteActivity).observe(document.body, { childList: true, subtree: true });
  for (const action of ["create", "update", "delete"])
    for (const name of ["ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant", "Item", "Token"])
      Hooks.on(action + name, noteActivity);
  globalThis.timeStep = async (start) => {
    const startedAt = performance.now();
    start();
    await sandbox.settled();
    if (lastActivity < startedAt) throw new Error("The timed step wrote and drew nothing.");
    return lastActivity - startedAt;
  };
}

/** Runs in the page. The sides' turns differ in cost, so this is the mean of the presses that make up one round. */
async function timeNextTurn() {
  const { combat } = game;
  const times = [];
  for (const { round } = combat; combat.round === round;) times.push(await timeStep(() => void combat.nextTurn()));
  return times.reduce((sum, time) => sum + time) / times.length;
}

/** Runs in the page. */
async function timeDialog({ roller, choices }) {
  const time = await timeStep(() => void named(roller).system.roll(choices));
  const dialog = [...foundry.applications.instances.values()].find(({ hasFrame }) => hasFrame);
  if (!dialog) throw new Error(`${roller}'s dialog did not open.`);
  await dialog.close();
  return time;
}

/** Runs in the page. Undoes the result and the roll afterwards, so that every run starts from the same state. */
async function timeApply({ roller, choices, faces }) {
  const button = ({ id }, label) =>
    [...document.querySelectorAll(`#chat-log [data-message-id="${id}"] button`)].find(
      ({ textContent }) => textContent.trim() === label,
    );
  sandbox.forceDice(faces);
  const card = await named(roller).system.roll(choices, { dialog: false });
  await sandbox.settled();
  const apply = button(card, "Apply");
  const time = await timeStep(() => apply.click());
  const result = game.messages.contents.at(-1);
  if (result === card) throw new Error(`Applying ${roller}'s roll posted no result.`);
  for (const message of [result, card]) {
    button(message, "Undo").click();
    await sandbox.settled();
  }
  return time;
}

/** The median time in each tab. The tabs take turns, so that a busy moment on the machine slows them all alike. */
async function medians(tabs, measure, argument) {
  const times = tabs.map(() => []);
  for (let run = 0; run < WARM_UP_RUNS + TIMED_RUNS; run++)
    for (const [index, tab] of tabs.entries()) times[index].push(await tab.run(measure, argument));
  for (const tab of tabs) {
    const problems = [...(await tab.notices()), ...(await tab.world.faults())];
    if (problems.length > 0) throw new Error(`${measure.name} did not run cleanly: ${problems.join(" ")}`);
  }
  return times.map((ofTab) => median(ofTab.slice(WARM_UP_RUNS)));
}

function worldSizeRows(step, [small, large]) {
  const size = ({ actors, cards }) => `${actors} actors and ${cards} cards`;
  return [
    row(`${step}, ${size(SMALL_WORLD)}`, small, "ms"),
    row(`${step}, ${size(LARGE_WORLD)}`, large, "ms"),
    row(`${step}, large world over small`, large / small, "times"),
  ];
}

async function measureFights(browser, url) {
  const sample = await playSampleWorld(browser, url);
  const tabs = [];
  for (const size of [SMALL_WORLD, LARGE_WORLD, SMALL_FIGHT]) tabs.push(await openFight(browser, url, sample, size));
  for (const tab of tabs) await tab.run(installTimer);
  const worlds = tabs.slice(0, 2);

  const [small, large, smallFight] = await medians(tabs, timeNextTurn);
  const rows = [
    ...worldSizeRows("Next turn", [small, large]),
    row(`Next turn, ${SMALL_FIGHT.wildTokens} wild tokens`, smallFight, "ms"),
    row(`Next turn, ${SMALL_WORLD.wildTokens} wild tokens over ${SMALL_FIGHT.wildTokens}`, small / smallFight, "times"),
    ...worldSizeRows("ability's dialog", await medians(worlds, timeDialog, JAB)),
    ...worldSizeRows("ability's Apply", await medians(worlds, timeApply, JAB)),
  ];

  for (const tab of worlds) {
    await tab.run(async () => Boolean(await game.combat.delete()));
    await tab.fight("Kuro", "Ishi");
  }
  rows.push(
    ...worldSizeRows("Black/White dialog", await medians(worlds, timeDialog, ATTACK)),
    ...worldSizeRows("Black/White Apply", await medians(worlds, timeApply, ATTACK)),
  );
  return rows;
}

export async function fightRows(executablePath, url) {
  const browser = await launch(executablePath, ...NO_PAINTING);
  try {
    return await measureFights(browser, url);
  } finally {
    await browser.close();
  }
}
