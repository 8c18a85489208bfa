import { expect } from "vitest";
import { AWKWARD_NAME, onBoth, test, text } from "./fixture.js";

onBoth("a hotbar macro rolls for its actor, outlives a rename, and says when its item is gone", async ({ open }) => {
  const player = await (await open()).join("player");
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  const changeSkill = (method, data) =>
    player.run(
      async ([own, to]) =>
        Boolean(
          await named("Kuro")
            .items.find(({ system }) => system.area === "primary")
            [own](to),
        ),
      [method, data],
    );
  await changeSkill("update", { name: AWKWARD_NAME });
  const kuro = await player.sheet("Kuro");
  await player.drag(kuro.locator(".t-item", { hasText: AWKWARD_NAME }), slot(1));
  await player.drag(kuro.getByRole("button", { name: /Enduring/ }), slot(2));
  await player.drag((await player.sheet("Agent Marlowe")).getByRole("button", { name: "Flare Up" }), slot(3));
  await player.closeWindows();
  expect(await player.run(() => game.macros.map(({ name }) => name))).toEqual([
    AWKWARD_NAME,
    "Kuro: Enduring",
    "Flare Up",
  ]);

  const cardFrom = async (number) => {
    await player.click(slot(number));
    await player.submit();
    return text(player.card());
  };
  expect(await cardFrom(1)).toContain(AWKWARD_NAME);
  await changeSkill("update", { name: "Renamed" });
  expect([await cardFrom(1), await cardFrom(2), await cardFrom(3)]).toEqual(
    [/Renamed/, /Enduring/, /Flare Up/].map((name) => expect.stringMatching(name)),
  );
  await player.click(slot(2), { holding: "Shift" });
  expect([await player.dialog.count(), await text(player.card())]).toEqual([0, expect.stringMatching(/Enduring/)]);
  await changeSkill("delete");
  await player.click(slot(1));
  expect(await player.notices()).toEqual(["What this macro rolls has been deleted."]);
});

test("Shift skips the dialog, a setting swaps the two, and an item can be shown without being used", async ({
  open,
}) => {
  const player = await (await open()).join("player");
  const sheet = await player.sheet("Yaretzi");
  const counts = async () => [await player.dialog.count(), await player.run(() => game.messages.size)];
  await player.press(sheet, /^Rooftops/, { holding: "Shift" });
  await player.setting("quickRolls", true);
  await player.press(sheet, /^Rooftops/);
  expect(await counts()).toEqual([0, 2]);
  await player.press(sheet, /^Rooftops/, { holding: "Shift" });
  expect(await counts()).toEqual([1, 2]);

  await player.press(await player.sheet("Yaretzi"), "Open Jade Bead");
  await player.press(player.page.locator(".triptych-item"), "Show in chat");
  expect(await text(player.card())).toMatch(
    /Jade Bead Gear A boon that adds 1 to the reroll value\. 2 of 2 uses left\. Held under the tongue/,
  );
});

test("a GM asks for a roll with a link, and a hidden number stays hidden", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.page
    .locator("#chat-box")
    .fill("[[/challenge perceptive]]{Look <around>} or [[/swan 23 hidden]], not [[/swan soon]]");
  await gm.page.locator("#chat-box").press("Enter");
  await gm.world.settled();
  const asked = await gm.lastCard();
  const request = player.card(asked);
  expect(await text(request)).toContain("“soon” should be a number");
  await player.press(request, /^Look/);
  await player.submit(2, 5, 4);
  expect(await text(player.card())).toMatch(/^Kuro .*Perceptive Look 11 Success/);
  await player.roll("Yaretzi", { label: "<b>Jump</b> & run" });
  expect(await text(gm.card())).toContain("<b>Jump</b> & run");

  await player.press(request, "Roll against a hidden number");
  await player.choose(1, "luck");
  expect(await text(player.dialog)).not.toMatch(/to reach|Number/);
  await player.submit(8, 8, 8);
  expect([await text(player.card()), await text(gm.card())]).toEqual([
    expect.stringMatching(/hidden number 24 .*Success/),
    expect.stringMatching(/Against 23 24 .*Success/),
  ]);

  for (const name of ["Bride", "Abbot"]) await gm.create({ name, type: "hero", system: { antagonist: true } });
  await gm.create({ name: "Mazatl", type: "hero" });
  await gm.create({ name: "Zuma", type: "hero", owner: "player" });
  await gm.press(gm.card(asked), /^Roll against/);
  const offered = await gm.dialog.locator("label:has([name=picked]) span").allTextContents();
  expect(offered).toEqual(["Yaretzi", "Zuma", "Mazatl", "Abbot", "Bride"]);
});
