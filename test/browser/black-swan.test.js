import { describe, expect } from "vitest";
import { GENERATIONS, test, text } from "./fixture.js";

describe.each(GENERATIONS)("on v%d", (generation) => {
  test("the rulebook's example totals 42, and its card credits 24 to luck", async ({ open }) => {
    const player = await (await open({ generation })).join("player");
    await player.press(await player.sheet("Yaretzi"), /^Pickpocket/);
    await player.choose(1, "luck");
    await player.submit(8, 7, 3, 2, 2, 1, 3, 2, 2, 3, 1, 8);
    expect(await text(player.card())).toMatch(
      /42 A black swan! Unaided, 1 in [\d,]+ .* Luck was worth 24 18 without it: \+24/,
    );
    expect(await player.card().locator(".t-marked").count()).toBe(9);
  });
});

test("Undo returns luck and a boon's uses, and a long chain of rerolls fits the chat log", async ({ open }) => {
  const player = await (await open()).join("player");
  const held = () =>
    player.run(() => [
      named("Yaretzi").system.luck.value,
      named("Yaretzi").items.getName("Jade Bead").system.uses.value,
    ]);
  await player.press(await player.sheet("Yaretzi"), /^Jade Bead/);
  await player.choose("Rooftops");
  await player.choose(3, "luck");
  await player.choose(1, "favour");
  expect(await text(player.dialog)).toContain("one point of luck is not spent");
  await player.submit(...Array(400).fill(7), 8, 8, 8);
  expect(await held()).toEqual([1, 1]);
  const box = await player.card().boundingBox();
  expect([box.height < 500, box.width <= 300, await text(player.card().locator(".t-total"))]).toEqual([
    true,
    true,
    "2824",
  ]);
  await player.press(player.card(), "Undo");
  expect(await held()).toEqual([3, 2]);
});

test("a roll against a number uses the presets that the GM has edited", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  await gm.click(gm.page.locator('[data-menu="triptych.presetsWindow"]'));
  await gm.type(gm.dialog.locator('[name="rows.6.name"]'), "Divine");
  await gm.type(gm.dialog.locator('[name="rows.6.target"]'), "22");
  await gm.submit();

  await player.press(await player.sheet("Yaretzi"), /^Pickpocket/);
  await player.choose("Against a number");
  await player.choose("Divine");
  expect(await text(player.dialog)).toContain("16% to reach 22");
  await player.submit(2, 4, 1, 1, 1, 5, 8);
  expect(await text(player.card())).toContain("Divine 22 22 Success");
});

test("an opposed roll is answered from the card, by another player or by a difficulty", async ({ open }) => {
  const world = await open();
  const [gm, player, rival] = [await world.join("gm"), await world.join("player"), await world.join("player2")];
  await gm.create({ name: "Tenoch", type: "hero", owner: "player2" });
  const first = await player.roll("Yaretzi", { kind: "opposed" }, [4, 4, 5]);
  await rival.press(rival.card(first), "Answer");
  expect(await text(rival.dialog)).toContain("50% to win, and 9.4% to tie");
  await rival.submit(8, 8, 1);
  await gm.press(gm.card(first), "Roll a difficulty");
  await gm.choose("Skilled", "picked");
  expect(await text(gm.dialog)).toMatch(/^Roll a difficulty .* Roll$/);
  await gm.submit(4, 4, 5);
  expect(await player.card().locator(".t-heading img").getAttribute("src")).toContain("rolling-dices");
  expect(await text(player.card(first))).toContain("Tenoch wins by 4 A tie at 13");

  // The table is on the Heroes' side, so a win is good news only when it is theirs.
  const news = (card) => card.locator(".t-outcome").getAttribute("data-good");
  const answers = await player.page.locator("#chat-log [data-message-id]").all();
  await gm.press(gm.card(first), "Roll a difficulty");
  await gm.submit(8, 8, 8);
  expect([await news(answers[1]), await news(player.card())]).toEqual(["true", "false"]);

  // The odds never reveal a total that the one who answers may not see.
  await player.mode("gm");
  const secret = await player.roll("Yaretzi", { kind: "opposed" }, [4, 4, 5]);
  await rival.run((answers) => void named("Tenoch").system.roll({ answers }), secret);
  expect(await text(rival.dialog)).toContain("13.5 on average");
  await rival.submit(8, 8, 1);
  expect(await text(rival.card())).not.toContain("wins");
});

test("each dialog's odds follow its choices, and the GM can switch them off", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const odds = () => text(gm.dialog.locator(".t-odds"));
  await gm.press(await gm.sheet("Kuro"), /Enduring/);
  expect(await odds()).toMatch(/^50% to succeed.*One more White: 96.8%/);
  await gm.choose("Vampire Stories");
  await gm.unfold();
  await gm.type(gm.dialog.getByLabel("Other Adder"), "2");
  expect(await odds()).toMatch(/^94.6% to succeed/);

  await gm.press(await gm.sheet("Yaretzi"), /^Locks and Knots/);
  await gm.choose("Opposed");
  await gm.choose("Skilled 1", "against");
  expect(await odds()).toContain("One more luck: 66%");
  await gm.choose(1, "luck");
  expect(await odds()).toMatch(/^66% to win, and 7.1% to tie/);

  await gm.press(await gm.sheet("Cinder Hound"), /^Ember Bite/);
  expect(await odds()).toMatch(/^On average POWER 6.5, SYNC 1.1 and 4 damage/);
  await gm.choose("Flare Up");
  expect(await odds()).toContain("and 2.7 damage");

  await gm.setting("odds", false);
  await gm.press(await gm.sheet("Kuro"), /Enduring/);
  expect(await text(gm.dialog)).not.toContain("%");
});
