import { expect } from "vitest";
import { atLeast } from "../../src/odds/black-swan/roll.ts";
import { test, text } from "./fixture.js";
import { confirm, downloadOf, offer, openPublish, review, tick } from "./sharing.js";

const RANKS = ["Rookie", "Cadet", "Rated", "Specialist", "Ace", "Chief", "Mythic"];
const OF_ITZA = /luck|god|itza|jade|obsidian|aztec|unskilled|\bskilled|experienced|veteran|canoe|pickpocket/i;

async function setUpStarship(gm) {
  await gm.run(async () => {
    const skills = ["Astrogation", "Gunnery", "Engines"].map((name) => ({ name, type: "skill" }));
    await Item.implementation.createDocuments([...skills, { name: "Multitool", type: "gear", system: { boon: 1 } }]);
  });
  await gm.click(gm.page.locator('[data-menu="triptych.settingWindow"]'));
  await gm.choose("Plain");
  const names = { luck: "Nerve", favour: "Ship's AI", "counters.0.name": "Stress" };
  for (const [name, value] of [...Object.entries(names), ...RANKS.map((rank, place) => [`ranks.${place}`, rank])])
    await gm.type(gm.dialog.locator(`[name="${name}"]`), value);
  await gm.submit();
}

/** Runs in the page. All that our windows and cards say or show, with their tooltips and their pictures' names. */
function onScreen() {
  const parts = [...document.querySelectorAll(".triptych .t-part, .triptych.t-part")];
  const all = parts.flatMap((part) => [...part.querySelectorAll("*")]);
  const hidden = all.flatMap((one) =>
    ["data-tooltip-text", "aria-label", "placeholder", "src"].map((name) => one.getAttribute(name)),
  );
  const options = all.filter((one) => one.matches("option")).map(({ value, textContent }) => textContent || value);
  const type = parts
    .flatMap((part) => [...part.querySelectorAll("h2, .t-title")])
    .map((one) => getComputedStyle(one).fontFamily);
  return [...parts.map(({ textContent }) => textContent), ...hidden, ...options, ...type]
    .join(" ")
    .replaceAll(/\s+/g, " ");
}

test("a setting's counter reaches a Hero's unlinked token that has counters of its own", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Guard", type: "hero" });
  await gm.run(async () => {
    const scene = await Scene.implementation.create({ name: "Deck" });
    const data = await named("Guard").getTokenDocument({ actorLink: false });
    const [token] = await scene.createEmbeddedDocuments("Token", [data.toObject()]);
    await game.triptych.counters.add(token.actor, { name: "Alarm", max: 3 });
  });
  await setUpStarship(gm);
  const counters = () => game.scenes.getName("Deck").tokens.contents[0].actor.system.counters.map(({ name }) => name);
  expect(await gm.run(counters)).toEqual(["Alarm", "Stress"]);
});

test("a science-fiction crew is set up and played with no word or ornament of Itza", async ({ open }) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  await setUpStarship(gm);
  await gm.create({ name: "Juno", type: "hero", owner: "player" });
  await gm.create({ name: "Sable", type: "hero", owner: "player", items: [{ name: "Engines", type: "skill" }] });
  const seen = [];
  const look = async (tab) => seen.push(await tab.page.evaluate(onScreen));

  await player.press(await player.sheet("Juno"), "Start the guide");
  await player.type(player.dialog.locator("[name=skill0]"), "Astrogation");
  await player.dialog.locator("[name=gear]").selectOption({ label: "Multitool" });
  await look(player);
  await player.submit();
  const sheet = await player.sheet("Juno");
  expect(await text(sheet)).toMatch(/Nerve .*Astrogation Specialist .*Stress .*Multitool/);
  await player.press(sheet, /^Astrogation/);
  await player.choose(1, "luck");
  await player.dialog.locator("[name=helper]").selectOption({ label: "Sable" });
  expect(await text(player.dialog)).toMatch(/Ship's AI .*each 5 or under .*Help from Sable \+?1/i);
  await look(player);
  await player.submit(5, 8, 8, 8);
  expect(await text(player.card())).toMatch(/Specialist 29 .*Nerve was worth 8/);

  await gm.press(gm.page.locator("#actors"), "Party");
  await gm.press(gm.page.locator("#triptych-party"), "Award an advance");
  await gm.press(gm.page.locator("#triptych-party"), "Restore Nerve");
  await gm.run(async () => {
    await game.triptych.counters.add("world", { name: "Hull", max: 6 });
    await game.triptych.counters.move("world", "Hull");
  });
  await look(gm);
  await player.press(await player.sheet("Juno"), "Spend");
  await player.choose("A new Skill");
  await player.type(player.dialog.locator("[name=skill]"), "Gunnery");
  await player.submit();
  expect(await text(player.card())).toContain("Juno is now Cadet at Gunnery");
  await player.press(await player.sheet("Juno"), "Edit");
  await player.run(async () => Boolean(await named("Juno").items.getName("Gunnery").sheet.render({ force: true })));
  await look(player);
  await player.press(player.card(), "Undo");
  expect((await player.system("Juno")).advances).toBe(1);
  expect(
    seen.flatMap((shown) => shown.match(new RegExp(`.{0,30}(${OF_ITZA.source}|Triptych Stone).{0,30}`, "gi")) ?? []),
  ).toEqual([]);

  await openPublish(gm);
  await gm.type(gm.dialog.locator('[name="details.title"]'), "Starship");
  for (const name of ["Actors", "Items"]) await tick(gm, name);
  await review(gm);
  const other = await (await open({ world: "other" })).join("gm");
  await offer(other, await downloadOf(gm, () => gm.submit()));
  await confirm(other);
  await other.create({ name: "Pax", type: "hero" });
  expect(await text(await other.sheet("Pax"))).toMatch(/Nerve .*Stress/);
  expect(await other.page.locator("body.t-swan-plain").count()).toBe(1);
});

test("the GM picks a difficulty by the Heroes' chances, and a group roll is gathered on one card", async ({ open }) => {
  const [gm, player, second] = await (await open()).seat("gm", "player", "player2");
  for (const name of ["Tenoch", "Zuma"]) await gm.create({ name, type: "hero", owner: "player2" });
  await gm.run(async () => Boolean(await ChatMessage.implementation.create({ content: "[[/swan 18 group]]{Row}" })));
  await gm.click(gm.page.locator("#chat-log .t-roll-link a"));
  expect(await text(gm.dialog.locator("tr", { hasText: "Tenoch" }).locator(".t-picked"))).toBe("16% 84%");
  await gm.submit();

  const id = await gm.lastCard("groupRoll");
  expect(await text(player.card(id))).toMatch(/Group roll Demanding 18 Row 2 of 3 must succeed/);
  expect(await player.card(id).getByRole("button").count()).toBe(1);
  await player.press(player.card(id), "Roll: Yaretzi");
  await player.submit(8, 8, 8);
  expect(await text(player.card())).toContain("Rooftops Veteran");
  await second.roll("Tenoch", { group: id, target: 1 }, [1, 1, 1]);
  expect([await second.roll("Tenoch", { group: id }), await second.notices()]).toEqual([
    null,
    ["Tenoch has made this roll already."],
  ]);
  await second.roll("Zuma", { group: id }, [6, 6, 6]);
  expect(await text(gm.card(id))).toMatch(
    /The group succeeds Tenoch 3 · Failure Yaretzi 24 · Success Zuma 18 · Success/,
  );
});

test("a great total is measured against the Hero's own rank, however much luck went into it", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.roll("Yaretzi", { rank: 4, luck: 3 }, [...Array(10).fill(7), 8, 8, 8]);
  const oneIn = Math.round(1 / atLeast(4, 94)).toLocaleString("en");
  expect(await text(gm.card())).toContain(`94 A black swan! Unaided, 1 in ${oneIn} rolls gets this far`);
  await gm.roll("Yaretzi", { favour: 1 }, [1, 8, 8, 8]);
  expect(await text(gm.card())).toContain("25 A black swan! Unaided, no roll gets this far");
  await gm.roll("Yaretzi", { rank: 3, favour: 2 }, [...Array(20).fill(5), 8, 8, 8]);
  expect(await text(gm.card())).toContain("124 A black swan! Unaided, not 1 in a billion rolls gets this far");
});
