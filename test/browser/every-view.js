import { all, openToken, placeLancers } from "./black-white-cast.js";
import { offer, openPublish, review, tick } from "./sharing.js";

/** Calls `look(name, locator)` on every sheet, dialog, card and window of the demo world, in turn. */
export async function visitEveryView(gm, look) {
  const { page } = gm;
  const inDialog = async (name, ...faces) => {
    await look(`${name} dialog`, gm.dialog);
    await gm.submit(...faces);
  };
  await gm.edit("Ishi", { energy: { white: 1, black: 1, triangles: 4, scratched: 1 }, wounds: 1 });
  await gm.edit("Sunskip", { lp: { value: 2 }, conditions: { seething: 2 } });
  await gm.edit("Hush Moth", { lp: { value: 0 } });
  for (const [x, name] of ["Cinder Hound", "Sunskip", "Tripwire"].entries()) await gm.place(name, 3 + x, 3);

  await gm.run(async () => {
    for (const holder of ["world", ...["Kuro", "Yaretzi", "Agent Marlowe", "Cinder Hound"].map(named)]) {
      await game.triptych.counters.add(holder, { name: "Harm", value: 2, max: 6, steps: [{ at: 2, label: "Shaken" }] });
      await game.triptych.counters.add(holder, { name: "Debt", max: 30, secret: true });
    }
    await game.triptych.counters.move("world", "Harm");
  });

  await gm.roll("Ishi", { item: "Shattering Blade" });
  const ishi = await gm.sheet("Ishi");
  await gm.press(ishi, /^Offensive/);
  await gm.choose(1, "black");
  await gm.choose("Kuro");
  await look("Challenge dialog, folded", gm.dialog);
  await gm.unfold();
  await inDialog("Challenge", 4, 4, 4, 4, 1, 2, 3, 5, 6, 2);
  const strike = gm.card(await gm.lastCard("challenge"));
  await gm.press(strike, "Protect");
  await inDialog("protecting");
  await gm.press(strike, "Apply");
  await gm.press(gm.card(), "Undo");
  await gm.press(ishi, "Invent");
  await inDialog("Origami", 2);
  await gm.roll("The Lantern Widow", { item: "Devour White Energy", targets: ["Kuro"] });
  await gm.roll("The Lantern Widow", { item: "Scent of Guilt", targets: ["Kuro"] });

  await gm.press(await gm.sheet("Yaretzi"), /^Pickpocket/);
  await gm.choose(1, "luck");
  await gm.choose("Against a number");
  await inDialog("Black Swan", 8, 7, 3, 2, 2, 1, 3, 2, 2, 3, 1, 8);
  await gm.roll("Yaretzi", { kind: "opposed" });
  await gm.edit("Yaretzi", { advances: 2 });
  await gm.press(await gm.sheet("Yaretzi"), "Spend");
  await inDialog("advance");
  await gm.create({ name: "Gatekeeper", type: "hero", system: { antagonist: true }, items: ["Haggling", "Jade Bead"] });
  await look("non-player character", await gm.sheet("Gatekeeper"));
  await gm.closeWindows();
  await gm.press(page.locator("#actors"), "Call for a roll");
  await gm.choose("As a group: half must succeed");
  await inDialog("call for a roll");

  await gm.press(await gm.sheet("Agent Marlowe"), "Flare Up");
  await gm.choose("Tripwire");
  await inDialog("Power Roll", 3, 1, 5);
  await gm.roll("Agent Marlowe", { item: "Field Dressing", targets: ["Sunskip"] });
  await gm.create({ name: "Stray", type: "manifestation", system: { tier: 3, lp: { value: 1 } } });
  await gm.place("Stray", 8, 3);
  await gm.setting("houseRules", { teamSize: 3, focus: true, weight: true, conditions: [{ name: "Bleeding" }] });
  await gm.edit("Sunskip", { shield: 2, conditions: { bleeding: 1 } });
  await gm.press(await gm.sheet("Agent Marlowe"), "Award a level");
  await gm.press(await gm.sheet("Agent Marlowe"), "Capture");
  await gm.choose("Stray");
  await inDialog("capture", 6, 1, 1);
  await gm.setting("ruleset", 3);
  await gm.roll("Agent Marlowe");
  await gm.run(async () => {
    await named("Ishi").items.getName("Kendo").system.show();
    await ChatMessage.implementation.create({
      content: "Try [[/challenge perceptive]], [[/swan 18]]{Climb} or [[/fight Rat]]{Rats}.",
    });
  });
  await look("cards", page.locator("#chat-log .t-part"));
  // Axe measures the whole page for each view, and the cards are most of it.
  await gm.run(async () => Boolean(await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));

  for (const name of ["Kuro", "Ishi", "The Lantern Widow", "Yaretzi", "Agent Marlowe", "Cinder Hound"]) {
    const sheet = await gm.sheet(name);
    await look(name, sheet);
    await gm.press(sheet, "Edit");
    await look(`${name}, editing`, sheet);
  }
  for (const type of ["skill", "origami", "power", "gear", "ability"]) {
    await gm.createByHand("Item", type);
    await look(type, page.locator(".triptych-item"));
  }
  await gm.closeWindows();
  await gm.run(async () => {
    const data = { name: "Chill", type: "power", system: { kind: "own" } };
    const [power] = await named("The Lantern Widow").createEmbeddedDocuments("Item", [data]);
    await power.sheet.render({ force: true, renderContext: "createItem" });
    void power.system.roll();
  });
  await inDialog("own Power");
  await look("own Power", page.locator(".triptych-item"));
  await gm.run(async () => Boolean(await game.messages.contents.at(-1).delete()));
  for (const type of ["soulAgent", "spirit", "hero", "agent", "manifestation"]) {
    await gm.createByHand("Actor", type);
    await gm.click(page.locator("[data-action=guide]"));
    await look(`${type} guide`, gm.dialog);
  }
  for (const menu of await page.locator("[data-menu]").all()) {
    await gm.closeWindows();
    await gm.click(menu);
    await look(await menu.innerText(), gm.dialog);
  }
  await gm.closeWindows();
  await gm.click(page.locator('[data-menu="triptych.manifestWindow"]'));
  for (const fold of await gm.dialog.locator("summary").all()) await gm.click(fold);
  await look("house rules", gm.dialog);
  await gm.press(gm.dialog, "New condition");
  await look("condition", gm.dialog.last());
  await gm.closeWindows();
  await gm.run(async () => Boolean(await named("Hush Moth").items.getName("Thick Skin").sheet.render({ force: true })));
  await gm.press(page.locator(".triptych-item"), "Balance this ability");
  await page.locator(".t-balance .t-report").waitFor({ timeout: 90_000 });
  await look("balance", page.locator(".triptych-sheet:has(.t-balance)"));
  await gm.closeWindows();
  await gm.press(page.locator("#packs"), "Import for Triptych");
  await gm.dialog.locator("[type=file]").setInputFiles("examples/packs/team.yaml");
  await inDialog("import");
  await gm.dialog.locator(".t-heading").first().waitFor();
  await look("import preview", gm.dialog);
  await gm.submit();
  await gm.edit("Paper Wasp", { tier: 5 });
  await gm.run(async () => Boolean(await named("Paper Wasp").update({ img: "icons/svg/skull.svg" })));
  await offer(gm, "examples/packs/team.yaml");
  await look("update preview", gm.dialog);
  await openPublish(gm);
  await gm.type(gm.dialog.locator('[name="details.title"]'), "Wren's Team");
  await gm.click(gm.dialog.locator("[data-action=fold][data-key=Actor]"));
  await tick(gm, "Agent Marlowe");
  await gm.click(gm.dialog.locator("summary"));
  await look("publish", gm.dialog);
  await review(gm);
  await look("publish review", gm.dialog);
  await gm.submit();
  await gm.closeWindows();
  await gm.press(page.locator("#actors"), "Make antagonists");
  for (const choice of ["Geistesser", "Boss"]) await gm.choose(choice);
  await gm.press(gm.dialog, "Create");
  await look("maker", gm.dialog);
  await gm.click(gm.dialog.locator("[data-action=openActor]"));
  await look("antagonist", page.locator(".triptych-sheet"));
  await gm.closeWindows();
  await gm.press(page.locator("#actors"), "Party");
  await look("party", page.locator("#triptych-party"));
  await gm.press(page.locator("#triptych-party"), "Edit Harm");
  await look("counter", gm.dialog);

  await gm.closeWindows();
  await gm.setting("programPace", 0);
  const lancers = await placeLancers(gm);
  await gm.fight(...lancers, "Kuro");
  const lancer = await openToken(gm, lancers[0]);
  await look("one of a mob", lancer);
  await gm.press(lancer, "Attack together");
  await gm.choose("Kuro");
  await inDialog("mob", ...all(5, 9));
  await look("mob's card", gm.card().locator(".t-part"));
  await gm.press(gm.card(), "Undo");
  await gm.press(lancer, "Play this turn");
  await look("open hits", gm.card().locator(".t-part"));
  await gm.closeWindows();
  await gm.run(async () => {
    await game.combat.delete();
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
  await gm.fight("Agent Vesper", "Agent Marlowe");
  await gm.click(page.locator("[data-program=play]"));
  await gm.click(page.locator("#chat-log summary").first());
  await look("played turn", page.locator("#chat-log .t-part"));
  await gm.click(page.locator("[data-program=marks]"));
  await look("who plays", gm.dialog);
  await gm.click(gm.dialog.locator("[type=submit]"));
  await look("tracker", page.locator(".t-program-controls"));
  await gm.click(gm.turnBar.locator("[data-action=suggest]"));
  await look("turn bar", gm.turnBar);
  await gm.press(page.locator("#actors"), "Playtest Lab");
  const lab = page.locator("#triptych-lab");
  await lab.waitFor();
  await gm.press(lab, "Black/White");
  await lab.getByLabel("Add to The opposition").selectOption({ label: "Novice Pell" });
  await gm.type(lab.locator("[name=battles]"), "50");
  for (const [button, shown] of Object.entries({ Run: ".t-report", "Make it fair": ".t-advice" })) {
    await gm.press(lab, button);
    await lab.locator(shown).waitFor({ timeout: 60_000 });
  }
  await look("Black/White's lab", lab);
  await gm.press(lab, "Manifest");
  for (const [side, label] of ["Agent Marlowe", "Agent Vesper"].entries()) {
    await lab.locator(".t-side select").nth(side).selectOption({ label });
    await gm.world.settled();
  }
  await gm.type(lab.locator("[name=battles]"), "50");
  await gm.click(lab.locator("[data-action=run]"));
  await lab.locator(".t-report").waitFor();
  await look("lab", lab);
  await gm.click(lab.locator("[data-action=replay]"));
  await gm.click(page.locator("#triptych-replay-next"));
  await look("replay", page.locator("#triptych-replay"));
  await gm.run(async () => Boolean(await foundry.applications.instances.get("triptych-replay").close()));
  await lab.getByLabel("Question").selectOption("sweep");
  await gm.world.settled();
  await gm.click(lab.locator("[data-action=run]"));
  await lab.locator(".t-valued").first().waitFor();
  await look("sweep", lab);
}
