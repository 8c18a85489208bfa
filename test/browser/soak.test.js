// Several users act at random and at once, with delayed and failing writes, and one of them leaves and returns.
// SOAK=2000 npx vitest run soak is the long run.
import { expect } from "vitest";
import { test } from "./fixture.js";

const ACTIONS = Number(process.env.SOAK ?? 60);
const SEED = Number(process.env.SEED ?? 1);
const BURST = 10;

/** Runs in a tab: rolls, or presses a button on a recent card, without waiting for the last to finish. */
async function act([seed, count]) {
  let state = seed;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = (list) => list[below(list.length)];
  sandbox.failWrites(() => below(25) === 0);
  for (let done = 0; done < count; done++) {
    const buttons = game.messages.contents
      .slice(-25)
      .flatMap(({ id }) =>
        ["apply", "applyAll", "boost", "finish", "undo"].flatMap((action) => [
          ...document.querySelectorAll(`[data-message-id="${id}"] [data-card-action=${action}]`),
        ]),
      );
    const actor = pick(game.actors.filter(({ isOwner, name }) => isOwner && !name.startsWith("Dummy")));
    const isManifest = actor.type === "agent" || actor.type === "manifestation";
    const foes = game.actors.filter(({ type }) =>
      (isManifest ? ["manifestation"] : ["soulAgent", "spirit"]).includes(type),
    );
    // Half of all hits go to one target, so that users contend for the same numbers.
    const targets = [below(2) === 0 ? foes.find(({ name }) => name.startsWith("Dummy")) : pick(foes)];
    // With no map, a burst catches all who are named.
    if (isManifest && below(2) === 0) targets.push(pick(foes), pick(foes));
    const roller = below(3) === 0 ? pick([...actor.items.filter(({ type }) => type !== "power"), actor]) : actor;
    const choices = { targets, white: below(5) === 0 ? 1 : 0, luck: below(2), adder: 3, override: true };
    if (buttons.length > 0 && below(5) < 3) pick(buttons).click();
    else void roller.system.roll(choices, { dialog: false });
    await new Promise((resolve) => setTimeout(resolve, below(60)));
  }
}

/** Runs in a tab: every number that an actor or an item stores, by its uuid and path. Those that are 0 are left out. */
function storedNumbers() {
  const numbersIn = (value, path) => {
    if (typeof value === "number") return value === 0 ? [] : [[path, value]];
    if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
    return Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, `${path}.${key}`));
  };
  const documents = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
  return Object.fromEntries(documents.flatMap((one) => numbersIn(one.toObject().system, one.uuid)));
}

/** Runs in a tab: the changes of the cards that stand, and what is wrong with the world as that tab has it. */
function audit() {
  const receipts = game.messages.map(({ system }) => system.receipt);
  const applied = game.messages
    .filter(({ type, system }) => type === "result" && system.follows && system.receipt.undo !== "done")
    .flatMap(({ system: { follows, step, target, more } }) =>
      [target, ...more.map(({ actor }) => actor.uuid)].map((uuid) => [follows, step, uuid].join()),
    );
  const impossible = ({ system: { energy, lp, luck } }) =>
    (energy && energy.white + energy.black > energy.slots) || lp?.value > lp?.max || luck?.value > luck?.max;
  return {
    standing: receipts.flatMap(({ undo, changes, kept }) => (undo === "done" ? kept : changes)),
    undone: receipts.filter(({ undo }) => undo === "done").length,
    applied: applied.length,
    twice: applied.length - new Set(applied).size,
    impossible: game.actors.filter(impossible).map(({ name }) => name),
    data: JSON.stringify([game.actors.contents, game.messages.contents]),
  };
}

function plusChanges(start, changes) {
  const totals = { ...start };
  const amountOf = (value) => (typeof value === "number" ? value : 0);
  for (const { who, field, before, after } of changes)
    totals[`${who}.${field}`] = (totals[`${who}.${field}`] ?? 0) + amountOf(after) - amountOf(before);
  return Object.fromEntries(Object.entries(totals).filter(([, total]) => total !== 0));
}

/** Runs in a tab. Painting four long logs would take most of the run; a hidden card is still drawn, and still clicked. */
function hideFinishedCards() {
  const styles = new CSSStyleSheet();
  styles.replaceSync("#chat-log > :not(:has(.t-unfinished)) { display: none }");
  document.adoptedStyleSheets = [styles];
}

const unfinished = (tab) =>
  tab.run(() => game.messages.filter(({ system }) => system.isUnfinished).map(({ id }) => id));

/** Adds a sturdy target for each game, and lets both players own everyone, so that they can do without a GM. */
async function prepare(gm, shareAll) {
  await gm.create({ name: "Dummy Spirit", type: "spirit", system: { corporeality: { value: 99, max: 99 } } });
  await gm.create({ name: "Dummy Beast", type: "manifestation", system: { tier: 5, bond: 5, emotion: "fear" } });
  if (!shareAll) return;
  await gm.run(async () => {
    const ownership = { player0000000000: 3, player2000000000: 3 };
    await Actor.implementation.updateDocuments(game.actors.map(({ id }) => ({ _id: id, ownership })));
  });
}

test.for([
  { who: "four users", users: ["gm", "assistant", "player", "player2"] },
  { who: "two players and no GM", users: ["player", "player2"] },
])(
  `after ${ACTIONS} random actions by $who, every stored number is its start plus the receipts that stand`,
  { timeout: 90_000 + ACTIONS * 1000 },
  async ({ users }, { open }) => {
    const world = await open({ delay: 8 });
    world.initScripts.push(hideFinishedCards);
    const setter = await world.join("gm");
    await prepare(setter, users[0] !== "gm");
    const start = await setter.run(storedNumbers);
    if (users[0] !== "gm") await world.leave(setter);
    const tabs = users[0] === "gm" ? [setter, ...(await world.seat(...users.slice(1)))] : await world.seat(...users);

    const rounds = Math.ceil(ACTIONS / BURST / users.length);
    for (let round = 0; round < rounds; round++) {
      const burst = (tab, seat) => tab.page.evaluate(act, [SEED * 100_003 + round * 101 + seat + 1, BURST]);
      const [first, ...others] = tabs.map(burst);
      await first;
      // The first user keeps the write lock, and their tab closes with its last actions still under way.
      if (round % 5 === 1) await world.leave(tabs[0]);
      if (round % 5 === 1) tabs[0] = await world.join(users[0]);
      await Promise.all(others);
      await world.settled();
    }

    for (const tab of tabs) await tab.run(() => sandbox.failWrites(null));
    const gm = users[0] === "gm" ? tabs[0] : await world.join("gm");
    const interrupted = await unfinished(gm);
    await gm.closeWindows();
    for (const id of interrupted.toReversed()) {
      expect(await gm.card(id).locator(".t-unfinished").count()).toBe(1);
      await gm.press(gm.card(id), "Finish");
      if ((await unfinished(gm)).includes(id)) await gm.press(gm.card(id), "Undo");
      // Undo asks first if the card's fight is over.
      if ((await gm.page.locator("dialog").count()) > 0) await gm.answer("yes");
    }
    expect(await unfinished(gm)).toEqual([]);

    const [reference, ...rest] = await Promise.all(tabs.map((tab) => tab.run(audit)));
    // Equal both ways: no number has moved without a receipt, and no receipt stands without its change.
    expect(await gm.run(storedNumbers)).toEqual(plusChanges(start, reference.standing));
    expect(reference).toMatchObject({ twice: 0, impossible: [] });
    expect(reference.applied).toBeGreaterThan(0);
    expect(rest.map(({ data }) => data === reference.data)).toEqual(rest.map(() => true));
    if (process.env.SOAK)
      console.log(
        `${reference.applied} applies stand, ${reference.undone} cards are undone, ${interrupted.length} were unfinished.`,
      );
  },
);
