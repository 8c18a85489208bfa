// What macros and modules expect of any system's documents.
import { expect } from "vitest";
import { AWKWARD_NAME, onBoth, text } from "./fixture.js";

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

onBoth("a card's message holds it as plain text, and exports what the user is shown", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player2")];
  const exported = (tab, id) => tab.run((own) => game.messages.get(own).export().split("\n").slice(1), id);
  const content = (id) =>
    gm.run((own) => {
      const page = new DOMParser().parseFromString(game.messages.get(own).content, "text/html");
      return [...page.body.children].map(({ textContent }) => textContent);
    }, id);

  const label = `${AWKWARD_NAME} [[1d6]]`;
  const attack = await gm.roll("Kuro", { targets: ["Ishi"], label }, [6, 6, 6]);
  await gm.press(gm.card(attack), "Apply");
  const result = await gm.lastCard();
  expect(await content(attack)).toEqual(["Offensive", "Attack", "Total 18", "Success", label]);
  expect(await exported(gm, attack)).toContain("Ishi: Ishi is Wounded");
  expect(await exported(gm, result)).toEqual(["Ishi is Wounded", "Wounds 0 → 2"]);
  await gm.press(gm.card(result), "Undo");
  expect(await content(result)).toEqual(["Ishi is Wounded", "Undone"]);

  const power = await gm.roll("Cinder Hound", { ability: "Ember Bite" }, [3, 1, 2]);
  await gm.click(gm.card(power).locator("[data-card-action=boost][data-score=power]"));
  expect((await content(power))[1]).toMatch(/^POWER 4, SYNC/);

  const climb = await gm.roll("Yaretzi", { target: 777, hidden: true }, [8, 8, 8]);
  expect((await exported(gm, climb)).join()).toContain("777");
  expect([...(await content(climb)), ...(await exported(player, climb))].join()).not.toContain("777");

  await gm.mode("blind");
  const blind = await gm.roll("Yaretzi", { target: 20 }, [8, 8, 8]);
  expect([await content(blind), await exported(gm, blind)]).toEqual([[], expect.arrayContaining(["Total 24"])]);
  expect((await exported(player, blind)).join()).not.toContain("Success");
  await gm.run(async (id) => Boolean(await game.messages.get(id).update({ whisper: [], blind: false })), blind);
  expect(await content(blind)).toContain("Total 24");
});

onBoth("undoing the result of a card that is no longer in the log does not post that card again", async ({ open }) => {
  const gm = await (await open({ chat: 2 })).join("gm");
  const attack = await gm.roll("Kuro", { targets: ["Ishi"] }, [6, 6, 6]);
  await gm.press(gm.card(attack), "Apply");
  const result = await gm.lastCard();
  await gm.roll("Yaretzi");
  await gm.press(gm.card(result), "Undo");
  expect([(await gm.system("Ishi")).wounds, await gm.card(attack).count()]).toEqual([0, 0]);
});

onBoth("a status's icon lands on its own actor, whoever had one before", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  for (const name of ["First", "Second"]) await gm.create({ name, type: "manifestation" });
  for (const [name, conditions] of [
    ["First", { frozen: 1 }],
    ["First", { frozen: 0 }],
    ["Second", { giddy: 1 }],
  ])
    await gm.edit(name, { conditions });
  const icons = await gm.run(() => ["First", "Second"].map((own) => named(own).effects.map(({ name }) => name)));
  expect(icons).toEqual([[], ["Giddy 1"]]);
});
