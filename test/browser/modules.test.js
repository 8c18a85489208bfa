// What macros and modules expect of any system's documents.
import { expect } from "vitest";
import { onBoth, text } from "./fixture.js";

onBoth("a module sees our card as a message is drawn, and what it adds stays", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.run(() =>
    Hooks.on("renderChatMessageHTML", (_message, element) =>
      element.querySelector(".t-card").append("Seen by a module"),
    ),
  );
  const card = await gm.roll("Kuro", { targets: ["Ishi"] }, [6, 6, 6]);
  await gm.press(gm.card(card), "Apply");
  expect(await text(gm.card(card))).toMatch(/Ishi is Wounded.*Seen by a module/);
});

onBoth("an inline roll in an actor's or an item's text reads the actor's fields", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const description = "<p>[[1d6 + @qualities.offensive]]</p>";
  await gm.edit("Kuro", { description, qualities: { offensive: 3 } });
  await gm.dice(4);
  const sheet = await gm.sheet("Kuro");
  expect(await sheet.locator(".inline-roll").first().textContent()).toBe("7");

  await gm.closeWindows();
  await gm.dice(2);
  await gm.run(async (written) => {
    const item = named("Kuro").items.getName("Midnight Fang");
    await item.update({ system: { description: written } });
    await item.system.show();
  }, description);
  expect(await text(gm.card().locator(".inline-roll"))).toBe("5");
});

onBoth("an item that its actor's game lacks is refused with a reason, however it is created", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const made = await gm.run(async () => {
    const items = ["origami", "gear"].map((type) => ({ name: type, type }));
    return (await named("Yaretzi").createEmbeddedDocuments("Item", items)).map(({ type }) => type);
  });
  expect([made, await gm.notices()]).toEqual([["gear"], ["Yaretzi cannot hold an item of the type Origami."]]);

  const held = await gm.run(async () => {
    const data = { name: "Itzel", type: "hero", items: ["origami", "gear"].map((type) => ({ name: type, type })) };
    const hero = await Actor.implementation.create(data);
    const created = hero.items.map(({ type }) => type);
    await hero.importFromJSON(JSON.stringify(data));
    return [created, hero.items.map(({ type }) => type)];
  });
  expect([held, await gm.notices()]).toEqual([
    [["gear"], ["gear"]],
    Array(2).fill("Itzel cannot hold an item of the type Origami."),
  ]);
});

onBoth("renaming an actor renames a prototype token that had its name, and leaves an alias", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const names = await gm.run(async () => {
    const [kuro, ishi] = [named("Kuro"), named("Ishi")];
    await ishi.update({ prototypeToken: { name: "Hooded stranger" } });
    for (const actor of [kuro, ishi]) await actor.update({ name: `Old ${actor.name}` });
    return [kuro, ishi].map(({ prototypeToken }) => prototypeToken.name);
  });
  expect(names).toEqual(["Old Kuro", "Hooded stranger"]);
});

onBoth("an Agent has a team of its own after Import Data, and after a second import from a pack", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.run(async () => {
    const blank = await Actor.implementation.create({ name: "Blank", type: "agent" });
    const exported = JSON.stringify(named("Agent Marlowe").toObject());
    await blank.importFromJSON(exported);
    await named("Agent Marlowe").importFromJSON(exported);
    const pack = game.packs.get("triptych.manifest-agents");
    const { _id: id, uuid } = pack.index.getName("Agent Vesper");
    for (const options of [{}, { keepId: false }]) await game.actors.importFromCompendium(pack, id, {}, options);
    const replaced = await Actor.implementation.create({ name: "Replaced", type: "agent" });
    await replaced.update({ system: (await fromUuid(uuid)).toObject().system });
  });
  const teams = await gm.run(() => game.actors.filter(({ type }) => type === "agent").map(({ system }) => system.team));
  const members = teams.flat();
  expect(teams.map(({ length }) => length)).toEqual(teams.map(() => 3));
  expect([new Set(members).size, members.filter((uuid) => !uuid.startsWith("Actor."))]).toEqual([members.length, []]);
});
