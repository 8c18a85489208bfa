// Plays the same game in two worlds, one with single clicks and one with double-clicks, which must stay alike.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { postEveryCard } from "./every-card.js";
import { test } from "./fixture.js";

const BUTTONS = ":is(button, a, img):is([data-action], [data-card-action]):not(:disabled, .window-header *):visible";
/** Cancel shows only during a run, where it would take the second click of a double-click on Run. */
const NOT_CLICKED = ["cancel"];

/** What shows once the workers that a button starts are done. */
const SHOWN_BY = {
  run: ".t-report",
  replay: ".t-replay-log",
  makeFair: ".t-advice",
  applyAdvice: ".t-report",
  search: ".t-balance .t-report",
};

/** The action of each button in the templates. */
function actionsInTemplates() {
  const files = readdirSync("templates", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".hbs"));
  const markup = files.map((file) => readFileSync(`templates/${file}`, "utf8")).join("");
  const values = markup.matchAll(/<(?:button|a|img) [^<]*?data-(?:card-)?action="([^"]+)"/g);
  return [...values].flatMap(([, value]) => value.split(/\{\{.*?\}\}/).filter(Boolean));
}

/** Runs in the page. What a click has come to, with no ids in it. */
async function aftermath() {
  return {
    writes: await sandbox.settled(),
    windows: [...foundry.applications.instances.values()].map(({ title }) => title),
    buttons: [...document.querySelectorAll(".application button")].map((one) => one.textContent + one.ariaPressed),
    notices: sandbox.notices.splice(0).map(({ text }) => text),
    recorded: sandbox.recorded.length,
  };
}

class Player {
  /** Each click's action, with what came of it. */
  log = [];
  #clicked = new Set();

  constructor(gm, twice) {
    Object.assign(this, { gm, twice });
  }

  /** Clicks each kind of button that shows in a view, as they come and go. `first` are clicked before the rest. */
  async clickAll(name, view, first = [], only = /./) {
    for (;;) {
      const shown = await view
        .locator(BUTTONS)
        .evaluateAll((all) => all.map(({ dataset }) => dataset.action ?? dataset.cardAction));
      const order = [
        ...first,
        ...shown.filter((one) => !/^(undo|toggleMode|tab)$/.test(one)),
        "undo",
        "toggleMode",
        "tab",
      ];
      const action = order.find((one) => shown.includes(one) && only.test(one) && !this.#clicked.has(`${name} ${one}`));
      if (!action) return;
      this.#clicked.add(`${name} ${action}`);
      await this.#click(action, view.locator(`${BUTTONS}:is([data-action=${action}], [data-card-action=${action}])`));
    }
  }

  /** Clicks a button, and then the one that accepts each dialog that this leads to. */
  async #click(action, buttons) {
    const { gm } = this;
    const before = await gm.page.evaluate(() => [...foundry.applications.instances.keys()]);
    const fresh = before.map((id) => `:not([id="${id}"])`).join("");
    const accept = gm.page.locator(`.triptych-dialog${fresh} [type=submit], dialog [data-action=yes]`);
    for (let [button, clicks] = [buttons.first(), 0]; clicks < 3; [button, clicks] = [accept.last(), clicks + 1]) {
      await gm.click(button, { twice: this.twice });
      if (action in SHOWN_BY) await gm.page.locator(SHOWN_BY[action]).waitFor({ timeout: 150_000 });
      this.log.push({ action, ...(await gm.page.evaluate(aftermath)) });
      if ((await accept.count()) === 0) break;
    }
    await gm.page.evaluate(async (kept) => {
      const opened = [...foundry.applications.instances].filter(([id]) => !kept.includes(id));
      await Promise.all(opened.map(([, app]) => app.close()));
    }, before);
  }
}

const BAR_FIRST = ["suggest", "followSuggestion", "pickDie", "invest", "useAbility"];

function playedTurn(gm) {
  return gm.run(() => game.messages.contents.findLast(({ type }) => type === "playedTurn").id);
}

/** Makes the last played turn look as if the team that is now acting were still in it, so that Stop shows. */
async function reopenPlayedTurn(gm) {
  await gm.run(
    (id) => game.messages.get(id).system.save({ playing: true, actor: { uuid: game.combat.combatant.actor.uuid } }),
    await playedTurn(gm),
  );
}

/** Manifest's house rules, conditions, storage and Balance. */
async function useWorkbench(gm, player) {
  const { page } = gm;
  await gm.edit("Tripwire", { stored: true });
  await player.clickAll("storage", await gm.sheet("Agent Vesper"), [], /^unstore/);
  await gm.closeWindows();
  await gm.setting("houseRules", { conditions: [{ name: "Bleeding" }] });
  await gm.click(page.locator('[data-menu="triptych.manifestWindow"]'));
  for (const fold of await gm.dialog.locator("summary").all()) await gm.click(fold);
  await player.clickAll("rules", gm.dialog.first());
  await gm.closeWindows();
  await gm.run(async () => {
    // It is fair, and needs only one factor rounded, so the search is short.
    const power = { base: 1, perPoint: 0.5, ruleset2: { base: 2, perPoint: 1 }, ruleset3: { base: 2, perPoint: 2.01 } };
    const data = { name: "Thump", type: "ability", system: { power } };
    await (await Item.implementation.create(data)).sheet.render({ force: true });
  });
  const balance = page.locator(".t-balance");
  await gm.press(page.locator(".triptych-item"), "Balance this ability", { twice: player.twice });
  await gm.press(balance, "Cancel");
  await player.clickAll("balance", balance, ["search", "write"]);
  await gm.closeWindows();
  await gm.run(() => game.items.getName("Thump").sheet.render({ force: true }).then(Boolean));
  await player.clickAll("ability", page.locator(".triptych-item"), [], /^gameAction/);
  await gm.closeWindows();
}

async function play(gm, twice) {
  const player = new Player(gm, twice);
  const { page } = gm;
  const onSheet = async (name, view = "sheet", first = []) => player.clickAll(view, await gm.sheet(name), first);
  await gm.setting("programPace", 0);

  await gm.press(page.locator("#actors"), "Playtest Lab");
  const lab = page.locator("#triptych-lab");
  await gm.press(lab, "Manifest");
  await gm.type(lab.locator("[name=battles]"), "2");
  await gm.fight("Agent Marlowe", "Agent Vesper");
  await player.clickAll("lab", lab, ["takeCombat", "run", "remove", "chooseRules"], /^(?!chooseGame)/);
  await gm.click(lab.locator("[data-action=toggleScene]"));
  for (const question of ["compare", "matchup"]) {
    await lab.getByLabel("Question").selectOption(question);
    await gm.world.settled();
    await player.clickAll("lab", lab, [], /^chooseOtherRules/);
  }
  await gm.press(lab, "Replay");
  await page.locator(".t-replay-log").waitFor();
  await player.clickAll("replay", page.locator("#triptych-replay"));
  await gm.closeWindows();
  await gm.press(page.locator("#actors"), "Playtest Lab");
  await player.clickAll("lab", lab, [], /^chooseGame/);
  await gm.type(lab.locator("[name=battles]"), "2");
  await lab.getByLabel("Add to The opposition").selectOption({ label: "Reconquista Lancer" });
  await gm.world.settled();
  await player.clickAll("fair", lab, ["makeFair", "applyAdvice"], /^(make|applyAdvice|takeScene)/);
  await gm.run(async () => Boolean(await game.combat.delete()));
  await player.clickAll("fair", lab, [], /^setUp/);
  await gm.run(async () => {
    const scene = game.scenes.active;
    await game.combat.delete();
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
  });
  await gm.fight("Agent Marlowe", "Agent Vesper");

  await postEveryCard(gm);
  const parried = await gm.roll("Kuro", { targets: ["Reconquista Lancer 1"] }, [6, 6, 6]);
  await player.clickAll("card", gm.card(parried), [], /^delegate/);
  await gm.mode("blind");
  await gm.roll("Ishi", { quality: "offensive" }, Array(9).fill(1));
  await gm.mode("public");
  await gm.run(async () => {
    const { system } = game.messages.find(({ type }) => type === "result");
    await system.save({ receipt: { written: 0 } });
  });
  for (const { id, type } of await gm.run(() => game.messages.map((one) => ({ id: one.id, type: one.type }))))
    await player.clickAll(type === "swan" ? type : "card", gm.card(id), ["difficulty", "boost"]);

  await gm.edit("Cinder Hound", { lp: { value: 2 }, conditions: { seething: 2 } });
  await gm.edit("Sunskip", { benched: true });
  await gm.edit("Yaretzi", { luck: { value: 1 }, advances: 1 });
  await gm.edit("Ishi", { wounds: 1, paper: true, energy: { triangles: 1 } });
  await onSheet("Ishi", "sheet", ["cleanse", "invent", "endScene"]);
  await onSheet("The Lantern Widow");
  await onSheet("Yaretzi");
  await onSheet("Agent Marlowe", "agent", ["heal", "ease", "bringOn"]);
  await gm.run(async () => Boolean(await game.combat.delete()));
  await gm.setting("ruleset", 3);
  await onSheet("Agent Marlowe", "agent", ["newTurn", "pickDie", "invest"]);
  await gm.closeWindows();
  await gm.fight("Agent Marlowe", "Agent Vesper");
  await gm.press(page.locator("#combat"), "Play this turn", { twice });
  for (const view of [gm.turnBar, gm.card(await playedTurn(gm))]) {
    await reopenPlayedTurn(gm);
    await player.clickAll("stop", view, ["stopTurn", "stop"], /^stop/);
  }
  await player.clickAll("turn bar", gm.turnBar, [...BAR_FIRST, "playTurn", "endTurn", "closeBar"]);
  await gm.run(async () => {
    await game.combat.update({ "flags.triptych.paused": true });
    await game.combat.nextTurn();
    await game.combat.combatant.update({ "flags.triptych.program": "easy" });
  });
  await player.clickAll("turn bar", gm.turnBar, [], /^resume/);
  await gm.createByHand("Actor", "manifestation");
  await player.clickAll("sheet", page.locator(".triptych-sheet"));
  await gm.closeWindows();
  await gm.run(async () => Boolean(await named("Kuro").items.getName("Midnight Fang").sheet.render({ force: true })));
  await player.clickAll("item", page.locator(".triptych-item"));
  await gm.closeWindows();
  await useWorkbench(gm, player);
  await gm.press(page.locator("#actors"), "Make antagonists");
  await gm.type(page.locator("#triptych-maker [name=name]"), "The Same In Both Worlds");
  await player.clickAll("maker", page.locator("#triptych-maker"), [], /Antagonist$|closeMaker/);
  await gm.run(() => game.triptych.counters.add("world", { name: "Dawn", max: 4 }));
  await gm.press(page.locator("#actors"), "Party");
  await player.clickAll("party", page.locator("#triptych-party"), ["listCounterEarlier"]);
  for (const button of ["Import for Triptych", "Publish a module"]) {
    await gm.closeWindows();
    await gm.press(page.locator("#packs"), button);
    await gm.dialog.waitFor();
    await player.clickAll("sharing", gm.dialog.first());
  }
  return player.log;
}

// It plays two whole worlds, so it has longer than other tests.
test(
  "with slow writes, a double-click on each button does what one click does",
  { timeout: 450_000 },
  async ({ open }) => {
    const [once, twice] = await Promise.all(
      [false, true].map(async (isDouble) => play(await (await open({ delay: 15 })).join("gm"), isDouble)),
    );
    for (const [place, entry] of once.entries()) expect(twice[place]).toEqual(entry);
    const clicked = [...once.map(({ action }) => action), ...NOT_CLICKED];
    expect(actionsInTemplates().filter((action) => !clicked.includes(action))).toEqual([]);
  },
);
