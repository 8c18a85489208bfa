import { expect } from "vitest";
import { test } from "../fixture.js";

const recorded = (tab, action) => tab.run((own) => sandbox.recorded.filter((one) => one.action === own), action);

test("a drop on the hotbar makes a macro, unless a hotbarDrop hook returns false", async ({ open }) => {
  const player = await (await open()).join("player");
  const row = player.page.locator("#actors [data-uuid]", { hasText: "Kuro" });
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  await player.run(() => Hooks.on("hotbarDrop", (_hotbar, _data, to) => to !== "1"));
  for (const number of [1, 2]) await player.drag(row, slot(number));
  expect(await player.run(() => Object.keys(game.user.hotbar))).toEqual(["2"]);
  await player.click(slot(2));
  expect(await player.page.locator(".window-title").innerText()).toContain("Kuro");
});

test("an enricher's listeners work only if they are added in onRender", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.run(() => {
    globalThis.heard = [];
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!(\w+)/g,
      enricher: async ([, textContent]) =>
        Object.assign(document.createElement("b"), { textContent, onclick: () => heard.push("lost") }),
      onRender: (element) => element.addEventListener("click", () => heard.push(element.textContent)),
    });
  });
  await gm.page.fill("#chat-box", "!one and !two");
  await gm.page.press("#chat-box", "Enter");
  await gm.click(gm.card().locator("b").last());
  expect(await gm.run(() => heard)).toEqual(["two"]);
});

test("manual faces are used, and Dice So Nice animates a roll only for users who can see it", async ({ open }) => {
  const world = await open({ world: "empty", dice3d: 1 });
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  await gm.mode("self");
  await gm.run(async () => {
    sandbox.manualDice([6, 2]);
    await new Roll("1d6").evaluate({ allowInteractive: false });
    await new Roll("1d6x[ink]").toMessage();
  });
  expect(await recorded(gm, "ask")).toHaveLength(2);
  expect(await recorded(gm, "throw")).toMatchObject([{ dice: [{ faces: 6, results: [6, 2], flavor: "ink" }] }]);
  expect(await recorded(player, "throw")).toEqual([]);
  expect(await gm.card().isVisible()).toBe(true);
});

test("storage keeps unknown keys until v14 is told to replace `system`, and never drops invalid documents", async ({
  open,
}) => {
  const first = await (await open({ world: "empty" })).join("gm");
  await first.create({ name: "Ann", type: "hero", items: [{ name: "Rope", type: "gear" }] });
  await first.place("Ann", 1, 1);
  const saved = await first.run(() => sandbox.saveWorld());
  const [ann] = saved.actors;
  const bad = { _id: "b".repeat(16), name: "Bad", type: "unknown" };
  ann.system.old = ann.items[0].system.old = 1;
  ann.items.push(bad);
  saved.actors.push(bad);
  Object.assign(saved.scenes[0].tokens[0], { actorLink: false, delta: { system: { old: 2 }, items: [ann.items[0]] } });

  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.loadWorld(saved);
  const invalid = () => [game.actors, named("Ann").items].flatMap((list) => [...list.invalidDocumentIds]);
  expect(await gm.run(invalid)).toEqual([bad._id, bad._id]);
  const oldKeysAfter = (options) =>
    gm.run(async ({ replace, ...own }) => {
      const wrap = (system) => (replace ? _replace(system) : system);
      for (const actor of [game.scenes.active.tokens.contents[0].actor, named("Ann")])
        for (const one of [actor, ...actor.items]) await one.update({ system: wrap(one.toObject().system) }, own);
      return JSON.stringify(sandbox.saveWorld()).split('"old"').length - 1;
    }, options);
  expect(await oldKeysAfter({ diff: false })).toBe(4);
  expect(await oldKeysAfter({ diff: false, recursive: false })).toBe(4);
  expect(await oldKeysAfter({ diff: false, replace: true })).toBe(0);
});

test("a world's pack can be written to, and the system's cannot", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const uuid = await gm.run(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "My Cast", type: "Actor" });
    const [ann, bob] = await Actor.createDocuments(
      ["Ann", "Bob"].map((name) => ({ name, type: "hero" })),
      { pack },
    );
    await ann.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    await ann.update({ name: "Anne" });
    await bob.delete();
    return ann.uuid;
  });
  await gm.reload();
  expect(await gm.run(() => game.packs.get("world.my-cast").index.map(({ name }) => name))).toEqual(["Anne"]);
  const state = async (own) => fromUuid(own).then(({ items, sheet }) => [items.size, sheet.isEditable]);
  expect(await gm.run(state, uuid)).toEqual([1, true]);
  const createInSystemPack = () =>
    Actor.create({ name: "Ann", type: "hero" }, { pack: game.packs.contents[0].collection });
  await expect(gm.run(createInSystemPack)).rejects.toThrow("locked");
});

test("with chat=2 the log keeps two messages, and updateMessage posts an older one again", async ({ open }) => {
  const gm = await (await open({ world: "empty", chat: 2 })).join("gm");
  const drawn = () => gm.page.locator("#chat-log .message-content").allInnerTexts();
  const logged = () => gm.run(() => game.messages.map((message) => message.logged));
  await gm.run(async () => Boolean(await ChatMessage.createDocuments(["a", "b", "c"].map((content) => ({ content })))));
  expect(await drawn()).toEqual(["b", "c"]);
  await gm.reload();
  expect(await drawn()).toEqual(["b", "c"]);
  expect(await logged()).toEqual([false, true, true]);
  await gm.run(() => ui.chat.updateMessage(game.messages.contents[0]));
  expect(await drawn()).toEqual(["c", "a"]);
  expect(await logged()).toEqual([true, false, true]);
});

test("the sidebar follows a change of name or ownership, and a deletion", async ({ open }) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  const names = () => player.page.locator("#actors [data-entry-id] .name").allInnerTexts();
  const update = (changes) => gm.run(async (own) => Boolean(await game.actors.contents[0].update(own)), changes);
  await gm.create({ name: "Ann", type: "hero", ownership: { default: 0 } });
  expect(await names()).toEqual([]);
  await update({ "ownership.default": 1 });
  expect(await names()).toEqual(["Ann"]);
  await update({ name: "Anne" });
  expect(await names()).toEqual(["Anne"]);
  await gm.run(async () => Boolean(await named("Anne").delete()));
  expect(await names()).toEqual([]);
});

test("a write to an unlinked token's actor prepares no other token's actor", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Ann", type: "hero", prototypeToken: { actorLink: false } });
  for (const x of [1, 2]) await gm.place("Ann", x, 1);
  const outcome = await gm.run(async () => {
    const [written, other] = game.scenes.active.tokens.map(({ actor }) => actor);
    const prepared = other.system;
    await written.update({ name: "Anne" });
    return { names: [written.name, other.name], otherWasPrepared: other.system !== prepared };
  });
  expect(outcome).toEqual({ names: ["Anne", "Ann"], otherWasPrepared: false });
});
