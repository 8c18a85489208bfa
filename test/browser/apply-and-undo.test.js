// Applying and undoing cards: with several users at once, with no GM, and after deletions or interruptions.
import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";
import { lpOf, setStage } from "./manifest-cast.js";

const HIT = [5, 5, 5];
const results = (tab) => tab.run(() => game.messages.filter(({ type }) => type === "result").length);
const ask = (tab, request) => tab.run((data) => game.users.activeGM.query("triptych.apply", data), request);

onBoth("a hit is applied once to each target, however many users click Apply", async ({ open }) => {
  const world = await open({ world: "empty", delay: 15 });
  const [gm, assistant, player] = await world.seat("gm", "assistant", "player");
  await setStage(gm);
  const card = await player.roll("Rage", { ability: "Blast", targets: ["Dread"] }, [8, 8, 8]);
  const applyTo = (tab, name) =>
    tab
      .card(card)
      .locator("li", { hasText: name })
      .getByRole("button")
      .evaluate((button) => [button.click(), button.click()]);
  await Promise.all([gm, assistant, player].map((tab) => applyTo(tab, "Joy")));
  await world.settled();
  expect([await lpOf(gm, "Joy", "Dread"), await results(gm)]).toEqual([[7, 9], 1]);

  await player.reload();
  const target = await gm.run(() => named("Joy").uuid);
  expect(await ask(player, { card, step: "target", target })).toMatchObject({ reason: "alreadyApplied" });
  await player.press(player.card(card), "Apply");
  expect([await lpOf(gm, "Rage", "Joy", "Dread"), await results(gm)]).toEqual([[8, 7, 7], 2]);
  expect([(await gm.system("Ada")).stats.anger, (await gm.system("Bex")).stats.fear]).toEqual([4, 2]);
  expect(await text(player.card())).not.toMatch(/LP 9 → 7|Fear 3/);
});

onBoth("Undo restores exactly what was changed, and is refused if the value has changed since", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await setStage(gm);
  await gm.edit("Dread", { lp: { value: 3 }, conditions: { giddy: 2 } });
  const everyone = () => gm.run(() => game.actors.map((actor) => [actor.toObject().system, [...actor.statuses]]));
  const before = await everyone();
  const card = await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] });
  await gm.press(gm.card(card), "Apply");
  expect(await lpOf(gm, "Dread")).toEqual([0]);
  await gm.press(gm.card(), "Undo");
  expect(await everyone()).toEqual(before);

  await gm.roll("Ada", { item: "Field Dressing", targets: ["Dread"] });
  const healing = await gm.lastCard();
  await gm.edit("Dread", { lp: { value: 6 } });
  await gm.press(gm.card(healing), "Undo");
  expect(await gm.notices()).toEqual([
    "Nothing was undone or applied, because this has changed since: Dread, LP 7 → 6.",
  ]);
  await gm.edit("Dread", { lp: { value: 7 } });
  await gm.press(gm.card(healing), "Undo");
  expect(await lpOf(gm, "Dread")).toEqual([3]);
});

onBoth("with no GM, or one who drops out, a player is told so and can apply later", async ({ open }) => {
  const world = await open();
  const player = await world.join("player");
  const card = await player.roll("Kuro", { white: 1, targets: ["Ishi"] }, [3, 3, 3, 3, 3]);
  await player.roll("Yaretzi", { luck: 1 });
  await player.press(player.card(card), "Apply");
  expect([(await player.system("Kuro")).energy.white, (await player.system("Yaretzi")).luck.value]).toEqual([3, 2]);
  expect(await player.notices()).toEqual([expect.stringContaining("A GM must be connected")]);

  const leaving = await world.join("gm");
  await leaving.run(() => {
    CONFIG.queries["triptych.apply"] = () => new Promise(() => (globalThis.asked = true));
  });
  await player
    .card(card)
    .getByRole("button", { name: "Apply" })
    .evaluate((button) => button.click());
  await leaving.page.waitForFunction(() => globalThis.asked, null, { polling: 20 });
  await world.leave(leaving);
  expect(await player.notices()).toEqual([expect.stringContaining("did not answer")]);

  await world.join("gm");
  await player.press(player.card(card), "Apply");
  expect((await player.system("Ishi")).wounds).toBe(2);
});

onBoth(
  "unlinked tokens are changed separately, and a card handles a deleted item, roller or target",
  async ({ open }) => {
    const gm = await (await open()).join("gm");
    const tokens = [];
    for (const x of [1, 2, 3]) tokens.push(await gm.place("The Lantern Widow", x, 1));
    await gm.target(tokens[2]);
    await gm.dice(3, 3, 3, 3, 3);
    await gm.run(async (id) => {
      const token = game.scenes.active.tokens.get(id);
      await token.update({ name: "Second", texture: { src: "systems/triptych/icons/paper/paper-crane.svg" } });
      await token.actor.system.roll({ white: 1 }, { dialog: false });
    }, tokens[1]);
    expect([await text(gm.card()), await gm.card().locator(".t-heading img").getAttribute("src")]).toEqual([
      expect.stringMatching(/^Second/),
      expect.stringContaining("crane"),
    ]);
    await gm.press(gm.card(), "Apply");
    const states = await gm.run(() =>
      [...game.scenes.active.tokens.map(({ actor }) => actor), named("The Lantern Widow")].map(({ system }) => [
        system.energy.white,
        system.wounds,
      ]),
    );
    expect(states).toEqual([
      [4, 0],
      [3, 0],
      [4, 2],
      [4, 0],
    ]);

    const bite = await gm.roll("Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] }, [3, 1, 5]);
    const boon = await gm.roll("Yaretzi", { boons: ["Jade Bead"], luck: 1 });
    const orphan = await gm.roll("Kuro", { targets: ["Ishi"] }, HIT);
    const onToken = await gm.roll("Ishi", {}, [3, 3, 3, 3]);
    await gm.run(async (id) => {
      await named("Cinder Hound").items.getName("Ember Bite").delete();
      await named("Yaretzi").items.getName("Jade Bead").delete();
      await named("Kuro").delete();
      await game.scenes.active.tokens.get(id).delete();
    }, tokens[2]);
    await gm.reload();
    await gm.press(gm.card(bite), "Apply");
    expect(await text(gm.card())).toContain("Tripwire takes 3 damage");
    await gm.press(gm.card(boon), "Undo");
    expect((await gm.system("Yaretzi")).luck.value).toBe(3);
    await gm.press(gm.card(orphan), "Apply");
    await gm.press(gm.card(onToken), "Apply");
    expect(await gm.notices()).toEqual(["Kuro no longer exists.", "That target no longer exists."]);
  },
);

onBoth("an interrupted step shows as unfinished, and can be finished or undone", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await setStage(gm);
  const card = await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] });
  const interrupt = async () => {
    await gm.run(() => {
      let writes = 0;
      sandbox.failWrites(({ documentName }) => documentName === "Actor" && ++writes > 1);
    });
    await gm.press(gm.card(card), "Apply");
    await gm.reload();
    return text(gm.card());
  };
  const state = async () => [...(await lpOf(gm, "Rage", "Dread")), (await gm.system("Ada")).stats.anger];
  expect([await interrupt(), await state()]).toEqual([expect.stringContaining("This step is unfinished"), [9, 9, 4]]);
  await gm.press(gm.card(), "Undo");
  expect(await state()).toEqual([9, 9, 3]);
  await interrupt();
  await gm.press(gm.card(), "Finish");
  expect(await state()).toEqual([8, 5, 4]);
});

test("an edited card or a made-up query cannot write a field of the player's choosing", async ({ open }) => {
  const world = await open();
  const [gm, player] = await world.seat("gm", "player");
  const token = await gm.place("Kuro", 1, 1);
  const snapshot = () => gm.run(() => JSON.stringify([game.actors.contents, game.scenes.active.tokens.contents]));
  const [widow, ishi, tokenUuid] = await gm.run(
    (id) => [named("The Lantern Widow").uuid, named("Ishi").uuid, game.scenes.active.tokens.get(id).uuid],
    token,
  );
  const card = await player.roll("Kuro", { targets: [ishi] }, HIT);
  const before = await snapshot();
  const forge = (system) =>
    player.run(async ([id, data]) => Boolean(await game.messages.get(id).update({ system: data })), [card, system]);

  const wound = { who: widow, field: "wounds", before: 0, after: 4 };
  for (const [change, written, button] of [
    [wound, 0, "Finish"],
    [{ ...wound, before: 4, after: 0 }, 1, "Undo"],
    [{ who: tokenUuid, field: "hidden", before: true, after: false }, 1, "Undo"],
  ]) {
    await forge({ receipt: { changes: [change], written } });
    await gm.press(gm.card(card), button);
  }
  expect(await gm.notices()).toHaveLength(3);

  await forge({ receipt: { changes: [], written: 0 } });
  const replies = [
    await ask(player, { card, step: "target", target: widow, changes: [wound] }),
    await ask(player, { card, step: "self", target: ishi }),
    await ask(player, null),
  ];
  await forge({ actor: { uuid: widow } });
  replies.push(await ask(player, { card, step: "target", target: ishi }));
  expect(replies.map(({ reason }) => reason)).toEqual(["notTargeted", "nothingToApply", "cardGone", "notGenuine"]);

  await gm.setting("gmApplies", true);
  const kept = await player.roll("Kuro", { targets: [ishi] }, HIT);
  expect([
    await player.card(kept).getByRole("button", { name: "Apply" }).count(),
    (await ask(player, { card: kept, step: "target", target: ishi })).reason,
  ]).toEqual([0, "gmKeepsApplying"]);
  expect(await snapshot()).toBe(before);
  await gm.press(gm.card(kept), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(2);
});

onBoth(
  "an answer from a card obeys the roll mode, and an enemy's numbers stay off the cards that players see",
  async ({ open }) => {
    const [gm, player] = await (await open()).seat("gm", "player");
    const attack = await gm.roll("The Lantern Widow", { item: "Talons", targets: ["Kuro"] }, HIT);
    expect(await gm.card(attack).textContent()).toMatch(/Dice gathered.*White/s);
    expect(await player.card(attack).textContent()).not.toMatch(/Dice gathered|White/);

    await player.mode("blind");
    await player.press(player.card(attack), "Defend");
    await player.choose(1, "white");
    await player.submit(6, 6, 4, 1, 1);
    expect([await player.card().locator(".t-card").count(), await text(player.card(attack))]).toEqual([
      0,
      expect.stringContaining("Defends with ?"),
    ]);
    await player.press(player.card(attack), "Apply");
    expect([await player.notices(), await text(gm.card(attack))]).toEqual([
      ["This rests on a blind roll, so the GM applies it."],
      expect.stringContaining("Defends with 18"),
    ]);

    const defence = await gm.lastCard();
    await gm.press(gm.card(attack), "Apply");
    expect(await text(player.card())).toMatch(/Kuro is Hurting Wounds 0 → 1$/);
    await gm.press(gm.card(defence), "Undo");
    expect(await gm.notices()).toEqual(["A result rests on this card. Undo that first, or ask the GM to."]);
  },
);
