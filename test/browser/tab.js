import { setTimeout as sleep } from "node:timers/promises";

/** How many milliseconds an action waits for its element. */
export const PATIENCE = 10_000;

/** Runs in the page. Gives the middle of the one element, scrolled into view, or else why the pointer cannot use it. */
function reach([element, another]) {
  if (!element || another) return element ? "more than one element matches" : "no element matches";
  if (element.matches(":disabled")) return "it is disabled";
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
  };
  const point = middle();
  if (point) return point;
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return middle() ?? "it is hidden or covered";
}

/** Playwright's own clicks and drags wait for frames to be drawn, and most tests' pages draw none. */
async function pointOn(locator) {
  for (const start = Date.now(); ; await sleep(20)) {
    const found = await locator.evaluateAll(reach);
    if (Array.isArray(found)) return found;
    if (Date.now() - start > PATIENCE) throw new Error(`Cannot reach ${locator}: ${found}.`);
  }
}

/** Runs in the page. Playwright's own wait would first load its whole toolkit there, which many tabs never need. */
async function untilReady() {
  while (!globalThis.game?.ready) {
    if (performance.now() > 30_000) throw new Error(`The world did not start. ${globalThis.sandbox?.faults ?? ""}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  globalThis.named = (name) => game.actors.getName(name);
  // Dice that a test does not force fall the same way on every run. Each user has a run of their own, and ids stay random.
  const { prototype } = foundry.dice.terms.Die;
  const [randomFace, random] = [prototype.randomFace, Math.random];
  let seed = 1_234_567 * (1 + game.users.contents.indexOf(game.user));
  prototype.randomFace = function () {
    Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
    const face = randomFace.call(this);
    Math.random = random;
    return face;
  };
  await sandbox.settled();
}

/** One user's browser tab. Each action waits until every tab of the world has caught up. */
export class Tab {
  constructor(page, world) {
    this.page = page;
    this.world = world;
  }

  /** Runs a function in the page, as a macro would. `named(name)` is the world's actor of that name. */
  async run(macro, argument) {
    const result = await this.page.evaluate(macro, argument);
    await this.world.settled(this);
    return result;
  }

  system(name) {
    return this.page.evaluate((own) => named(own).toObject().system, name);
  }

  /** Changes an actor's `system`, as a GM's edit would. */
  edit(name, system) {
    return this.run(async ([own, data]) => Boolean(await named(own).update({ system: data })), [name, system]);
  }

  /** Makes an actor, with items from the packs, by name, and resolves to its uuid. */
  create({ items = [], owner, ...data }) {
    return this.run(
      async ([own, names, user]) => {
        const packs = game.packs.filter((pack) => pack.documentName === "Item");
        const shipped = packs.flatMap(({ index }) => index.contents);
        const copy = async (name) => (await fromUuid(shipped.find((item) => item.name === name).uuid)).toObject();
        const held = await Promise.all(names.map((name) => (name.type ? name : copy(name))));
        const ownership = { default: 1, ...(user ? { [user.padEnd(16, "0")]: 3 } : {}) };
        return (await Actor.implementation.create({ ownership, ...own, items: held })).uuid;
      },
      [data, items, owner],
    );
  }

  /** Rolls an actor or one of its items with no dialog, and resolves to the card's id, or to null. */
  async roll(name, { item, ...choices } = {}, faces = []) {
    await this.dice(...faces);
    return this.run(
      async ([own, itemName, picked]) => {
        const { system } = itemName ? named(own).items.getName(itemName) : named(own);
        return (await system.roll(picked, { dialog: false }))?.id ?? null;
      },
      [name, item, choices],
    );
  }

  dice(...faces) {
    return this.page.evaluate((forced) => sandbox.forceDice(forced), faces);
  }

  setting(key, value) {
    return this.run(async ([own, to]) => Boolean(await game.settings.set("triptych", own, to)), [key, value]);
  }

  /** Selects "public", "gm", "blind" or "self", by this generation's name for it. */
  mode(mode) {
    return this.run(async (to) => {
      const [key, value] = game.release.generation >= 14 ? ["messageMode", to] : ["rollMode", `${to}roll`];
      await game.settings.set("core", key, value);
    }, mode);
  }

  /** The notices shown since this was last asked. */
  notices() {
    return this.page.evaluate(() => sandbox.notices.splice(0).map(({ text }) => text));
  }

  async click(locator, { button, holding, twice } = {}) {
    const { keyboard, mouse } = this.page;
    const point = await pointOn(locator);
    if (holding) await keyboard.down(holding);
    await mouse.click(...point, { button });
    // As a quick double-click, and then as a slow one, where whatever the first click does is over before the second.
    for (const isSlow of twice ? [false, true] : []) {
      if (isSlow) await this.world.settled(this);
      await mouse.down({ clickCount: 2 });
      await mouse.up({ clickCount: 2 });
    }
    if (holding) await keyboard.up(holding);
    await this.world.settled(this);
  }

  press(within, name, options) {
    return this.click(within.getByRole("button", { name, exact: typeof name === "string" }).first(), options);
  }

  async type(input, text) {
    await input.fill(text);
    await input.press("Tab");
    await this.world.settled(this);
  }

  /** Drags to an element, or to a point on the screen. */
  async drag(from, to) {
    const { mouse } = this.page;
    // Chrome holds a mouse's moves until the next frame, unless the inspector's overlay is on.
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const domain of ["DOM", "Overlay"]) await devtools.send(`${domain}.enable`);
    await mouse.move(...(await pointOn(from)));
    await mouse.down();
    await mouse.move(...(Array.isArray(to) ? to : await pointOn(to)));
    await mouse.up();
    await devtools.detach();
    await this.world.settled(this);
  }

  /** Opens an actor's sheet from the sidebar, with every other window closed. */
  async sheet(name) {
    await this.closeWindows();
    await this.click(
      this.page.locator("#actors [data-uuid]", { hasText: name }).locator("[data-command=open]").first(),
    );
    return this.page.locator(".triptych-sheet:not(.triptych-item)").first();
  }

  /** Makes an actor or an item in the sidebar's dialog. */
  async createByHand(documentName, type, name = "") {
    await this.closeWindows();
    await this.click(this.page.locator(`[data-create=${documentName}]`));
    await this.page.locator("dialog [name=name]").fill(name);
    await this.page.locator("dialog [name=type]").selectOption(type);
    await this.answer("ok");
  }

  async packEntry(pack, name) {
    const list = this.page.locator(`#packs [data-pack="${pack.includes(".") ? pack : `triptych.${pack}`}"]`);
    if ((await list.locator("details").getAttribute("open")) === null) await this.click(list.locator("summary"));
    return list.locator("[data-uuid]", { hasText: name }).first();
  }

  async closeWindows() {
    const dismissed = await this.page.evaluate(async () => {
      const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
      await Promise.all(windows.map((app) => app.close()));
      return windows.some((app) => !app.options.document);
    });
    // A dialog's dismissal is an answer, which may set off work. A sheet's is not.
    if (dismissed) await this.world.settled(this);
  }

  get turnBar() {
    return this.page.locator("#triptych-turn-bar");
  }

  get dialog() {
    return this.page.locator(".triptych-dialog");
  }

  /** Ticks an option in the open dialog, if it is not a ticked target. A group's name picks among its values, as in `choose(2, "white")`. */
  async choose(label, group) {
    const chip = this.dialog.locator(group ? `[data-choice=${group}] label` : "label.t-chip", {
      hasText: label instanceof RegExp ? label : String(label),
    });
    const input = chip.first().locator("input");
    await pointOn(input);
    if (!(await input.evaluateAll(([one]) => one.matches("[name^=targets]:checked")))) await this.click(input);
  }

  /** Opens or closes the dialog's fold of rarer choices. */
  unfold() {
    return this.click(this.dialog.locator(".t-fold > summary"));
  }

  /** Submits the open dialog, with these dice to come. */
  async submit(...faces) {
    await this.dice(...faces);
    await this.click(this.dialog.locator("[type=submit]"));
  }

  answer(yesOrNo) {
    return this.click(this.page.locator(`dialog [data-action=${yesOrNo}]`));
  }

  /** A message in the chat log: the one with this id, or the last. */
  card(id) {
    return this.page.locator(id ? `#chat-log [data-message-id="${id}"]` : "#chat-log [data-message-id]").last();
  }

  /** The id of the last message, or of the last of one type. */
  lastCard(type) {
    return this.page.evaluate((own) => game.messages.contents.findLast((one) => !own || one.type === own).id, type);
  }

  /** Puts an actor's token on the map, on a square counted from the map's corner, and resolves to the token's id. */
  place(name, x, y) {
    return this.run(
      async ([own, across, down]) => {
        const { dimensions, grid } = game.scenes.active;
        const at = { x: dimensions.sceneX + across * grid.size, y: dimensions.sceneY + down * grid.size };
        const token = await named(own).getTokenDocument(at);
        return (await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]))[0].id;
      },
      [name, x, y],
    );
  }

  async target(token) {
    await this.closeWindows();
    await this.click(this.page.locator(`#grid [data-token-id="${token}"]`), { button: "right" });
  }

  /** Begins a combat of these actors, in this order. */
  fight(...names) {
    return this.run(async (order) => {
      const combat = await Combat.implementation.create({ active: true });
      const combatants = order.map((name, place) => {
        const token = game.scenes.active.tokens.find((one) => one.id === name || one.name === name);
        const where = token ? { tokenId: token.id, sceneId: token.parent.id } : {};
        return { actorId: token?.actorId ?? named(name).id, initiative: 99 - place, ...where };
      });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    }, names);
  }

  async tracker(command) {
    await this.closeWindows();
    await this.click(this.page.locator(`#combat [data-command=${command}]`));
  }

  async ready() {
    await this.page.evaluate(untilReady);
    await this.world.settled(this);
    // A new world greets its GM, which only the tests of that greeting want.
    if (this.world.query.world && this.world.query.world !== "new") await this.closeWindows();
  }

  /** Replaces the world with a saved one, and opens it. */
  async loadWorld(saved) {
    await this.run((world) => sandbox.loadWorld(world), saved);
    await this.reload();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }
}
