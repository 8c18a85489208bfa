import { expect } from "vitest";
import { test, text } from "./fixture.js";

const origami = (quality) => ({ name: quality, type: "origami", system: { quality } });
const FOURS = [4, 4, 4, 4, 1];
const POWERS = [
  "Talons",
  "Breath Weapon",
  "Track",
  "Lure",
  "Scent of Guilt",
  "Ghostly Mobility",
  "Whispered Presence",
  "Devour White Energy",
];

async function unleash(gm, quality, choices = {}, faces = FOURS, name = "Kuro") {
  await gm.run(
    async ([own, item]) => {
      await named(own).update({ system: { origami: { uses: 0 } } });
      const [made] = await named(own).createEmbeddedDocuments("Item", [item]);
      await made.system.roll({}, { dialog: false });
    },
    [name, origami(quality)],
  );
  return gm.roll(name, { quality, ...choices }, faces);
}

test("each Ultimate is announced, and has its effect", async ({ open }) => {
  const gm = await (await open()).join("gm");
  for (const [quality, ultimate] of Object.entries({
    constructive: "Birth",
    perceptive: "Sense",
    seductive: "Master",
  })) {
    expect(await text(gm.card(await unleash(gm, quality)))).toContain(`25 Success 3 descriptors Ultimate: ${ultimate}`);
    expect(await gm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(25);
  }

  await gm.edit("Kuro", { wounds: 1 });
  expect(await text(gm.card(await unleash(gm, "enduring", {}, [4, 4, 4, 4])))).toContain("Ultimate: Fortress");
  expect((await gm.system("Kuro")).wounds).toBe(0);

  const unpayable = await unleash(gm, "offensive", { white: 1 }, [...FOURS, 1, 1]);
  expect(await text(gm.card(unpayable))).not.toContain("kill outright");
  const strike = await unleash(gm, "offensive", { targets: ["Ishi"] });
  await gm.press(gm.card(strike), "Apply");
  expect(await gm.system("Ishi")).toMatchObject({ wounds: 4, dead: false });
  await gm.press(gm.card(), "Undo");
  await gm.click(gm.card(strike).getByLabel("kill outright"));
  await gm.press(gm.card(strike), "Apply");
  expect(
    await gm.run(() => [named("Ishi").system.dead, [...named("Ishi").statuses], named("Kuro").system.energy.triangles]),
  ).toEqual([true, ["dead"], 1]);
  await gm.press(gm.card(), "Undo");

  await gm.press(gm.card(strike), "Defend");
  expect(await text(gm.dialog)).toContain("Kuro's attack is a Strike, which only a Block can lessen.");
  await gm.closeWindows();
  await unleash(gm, "defensive", { answers: strike }, [...FOURS, 1, 1], "Ishi");
  await gm.press(gm.card(strike), "Apply");
  expect(await text(gm.card())).toMatch(/Ishi takes no wound .*Block −2/);
  expect((await gm.system("Kuro")).energy).toMatchObject({ black: 1, triangles: 0 });

  const names = ["A", "B", "C", "D", "E"];
  for (const name of names) await gm.create({ name, type: "spirit" });
  const feast = await unleash(gm, "consuming", { targets: names });
  while (await gm.card(feast).getByRole("button", { name: "Apply" }).count()) await gm.press(gm.card(feast), "Apply");
  expect(await gm.run((all) => all.map((name) => named(name).system.corporeality.value), names)).toEqual([
    8, 8, 8, 8, 10,
  ]);
  expect(await gm.notices()).toEqual([]);
});

test("each Power has its cost and its effect", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const qualities = { offensive: 1, consuming: 3, perceptive: 3, seductive: 1, constructive: 2 };
  await gm.create({
    name: "Crow",
    type: "spirit",
    items: POWERS,
    system: { kind: "psychopomp", qualities, energy: { white: 10, slots: 10 } },
  });
  const use = (item, choices, faces) => gm.roll("Crow", { item, targets: ["Kuro"], ...choices }, faces);
  const diceOf = (id) => gm.card(id).locator(".t-die").count();

  await gm.press(gm.card(await use("Talons", {}, [6, 6])), "Apply");
  expect((await gm.system("Kuro")).wounds).toBe(2);
  await gm.press(gm.card(await use("Breath Weapon", {}, [3, 3, 3, 3, 3])), "Apply");
  expect((await gm.system("Kuro")).wounds).toBe(3);
  await player.press(await player.sheet("Kuro"), /Healthy/);
  expect([await diceOf(await use("Track")), await diceOf(await use("Lure"))]).toEqual([7, 3]);
  expect(await text(gm.card(await use("Ghostly Mobility", { points: 3 })))).toContain("travels up to 200 m");

  const scent = await use("Scent of Guilt", {}, [3, 3, 3, 3, 3]);
  await player.press(player.card(scent), "Resist");
  await player.submit(3, 3, 3, 3, 2);
  expect(await text(gm.card(scent))).toContain("Their worst fears are revealed");

  const presence = await use("Whispered Presence", {}, [3, 3, 3, 3, 3]);
  await player.press(player.card(presence), "Notice");
  await player.submit(5, 5, 5);
  expect(await text(player.card())).toContain("The presence goes unnoticed");
  expect(await gm.system("Crow")).toMatchObject({ whispering: true, energy: { white: 1, black: 9 } });
  await gm.press(await gm.sheet("Crow"), "End scene");
  expect((await gm.system("Crow")).whispering).toBe(false);

  await player.press(player.card(await use("Devour White Energy")), "Allow");
  await player.choose(3, "picked");
  await player.submit();
  expect([(await gm.system("Crow")).energy, (await gm.system("Kuro")).energy]).toMatchObject([
    { white: 4, black: 6 },
    { white: 1, black: 3 },
  ]);
  expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
});

test("each faction has its own starting Energy, spending rules and sheet", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const darkness = async (name) =>
    (await gm.sheet(name)).evaluate((sheet) => sheet.style.getPropertyValue("--darkness"));
  await gm.roll("Kuro", { white: 1 });
  expect(await darkness("Kuro")).toBe("0.25");

  await gm.create({ name: "Inés", type: "soulAgent", system: { faction: "reconquista" } });
  expect(
    await gm
      .card(await gm.roll("Inés", { black: 1 }))
      .locator("[data-source=black]")
      .count(),
  ).toBe(2);
  expect(await darkness("Inés")).toBe("0.75");
  expect(
    await gm
      .card(await gm.roll("Inés", { white: 1 }))
      .locator("[data-source=white]")
      .count(),
  ).toBe(4);
  expect((await gm.system("Inés")).energy).toMatchObject({ white: 0, black: 3, triangles: 1 });

  await gm.create({ name: "Moloch", type: "soulAgent", items: ["Lure"] });
  await gm.edit("Moloch", { faction: "geistesser" });
  await gm.roll("Moloch", { item: "Lure" });
  await gm.press(gm.card(await gm.roll("Kuro", { targets: ["Moloch"], adder: 7 }, [6, 6, 6])), "Apply");
  expect(await gm.system("Moloch")).toMatchObject({
    wounds: 1,
    absorbed: 3,
    energy: { white: 0, black: 3, triangles: 1 },
  });
  const sheet = await gm.sheet("Moloch");
  expect(await text(sheet)).toContain("0 extra levels left");
  await gm.press(sheet, /Healthy/);
  expect(await text(sheet)).toContain("3 extra levels left");
});

test("Origami is invented, risks imbalance, and is lost and returned", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const sheet = await player.sheet("Kuro");
  const name = `Ruk's "Wall" <b>[v1.2]</b> & co`;
  await player.press(sheet, "Invent");
  expect(await player.dialog.getByLabel("Its name").inputValue()).toBe("Midnight Blade");
  await player.type(player.dialog.getByLabel("Its name"), name);
  await player.choose("Defensive", "quality");
  await player.submit();
  for (const shown of [sheet, player.card()]) expect(await text(shown)).toContain(name);

  await gm.edit("Kuro", { origami: { uses: 4 } });
  await player.press(sheet, /^Midnight Fang/);
  expect(await text(player.dialog)).toContain("90.3% to unfurl for free");
  await player.submit(1, 2, 3, 3);
  expect(await text(player.card())).toMatch(/9 Unfurled at a cost .*White 4 → 3/);

  await player.roll("Kuro", {}, [1, 1, 1, 1, 1]);
  expect(await text(sheet)).toContain("Soul Paper lost");
  await player.press(sheet, /^Midnight Fang/);
  expect(await player.notices()).toEqual(["The Soul Paper is lost, so there is no Origami until the GM returns it."]);
  await gm.press(await gm.sheet("Kuro"), "Return it");
  await player.press(sheet, "Meditate");
  expect(await text(sheet)).toContain("4 free uses left");
});

test("a blind roll does not show its result on the sheet until the GM applies it", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  await gm.edit("Kuro", { origami: { uses: 4 } });
  await player.mode("blind");
  await player.roll("Kuro", { item: "Midnight Fang" }, [1, 1, 1, 1]);
  expect((await player.system("Kuro")).energy.white).toBe(4);
  await gm.press(gm.card(), "Apply to Kuro");
  expect((await player.system("Kuro")).energy.white).toBe(3);
  await player.roll("Kuro", {}, [1, 1, 1, 1, 1]);
  expect((await player.system("Kuro")).paper).toBe(true);
  await gm.press(gm.card(), "Apply to Kuro");
  expect((await player.system("Kuro")).paper).toBe(false);
});

test("in a combat the sheet counts the two actions, and one defence stands until the defender's next turn", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await gm.fight("Kuro", "Ishi");
  const hit = async () => {
    await gm.press(gm.card(await gm.roll("Ishi", { targets: ["Kuro"] }, [3, 3, 3, 2])), "Apply");
    return (await gm.system("Kuro")).wounds;
  };
  await gm.roll("Kuro", { quality: "defensive" }, [4, 4, 4]);
  expect(await text(await gm.sheet("Kuro"))).toContain("Offensive left Defensive used");
  await gm.tracker("nextTurn");
  expect([await hit(), await hit()]).toEqual([0, 0]);
  await gm.tracker("nextTurn");
  expect(await text(await gm.sheet("Kuro"))).toContain("Offensive left Defensive left");
  expect(await hit()).toBe(1);
});

test("a Void Skill fails, or succeeds for a point; Spirits regain; and the rule settings change totals and wounds", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await gm.press(await gm.sheet("Kuro"), /^Driving/);
  expect(await text(gm.dialog)).toContain("Fails, unless you spend a point");
  await gm.choose(1, "white");
  await gm.submit();
  expect(await text(gm.card())).toMatch(/Success A Void Skill allows no roll.*White 4 → 3/);

  await gm.edit("The Lantern Widow", { corporeality: { value: 2 } });
  await gm.press(await gm.sheet("The Lantern Widow"), "Regain 5");
  expect(await gm.system("The Lantern Widow")).toMatchObject({ corporeality: { value: 7 }, energy: { white: 3 } });

  await gm.setting("bonuses", "dice");
  await gm.setting("wounds", "cumulative");
  await gm.edit("Kuro", { wounds: 1 });
  const card = await gm.roll("Ishi", { full: true }, [2, 2, 2, 1, 1, 1, 1, 1]);
  await gm.press(gm.card(card), "Apply");
  expect(await gm.notices()).toEqual(["There is no target. Target a token, or choose one from the list."]);
  await gm.press(gm.card(card), "Choose targets");
  await gm.choose("Kuro");
  await gm.submit();
  await gm.press(gm.card(card), "Apply");
  expect([await text(gm.card(card).locator(".t-total")), (await gm.system("Kuro")).wounds]).toEqual(["11", 2]);
});

test("where each roll is a use of an Origami, Risk imbalance is a second Roll on the Challenge's card", async ({
  open,
}) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.setting("origamiUses", "roll");
  await gm.edit("Kuro", { origami: { uses: 3 } });
  const sheet = await player.sheet("Kuro");
  const roll = async (...faces) => {
    await player.press(sheet, /^Midnight Fang/);
    const preview = await text(player.dialog);
    await player.submit(2, 2, 2, 2, 2, ...faces);
    return preview;
  };
  await player.press(sheet, /^Midnight Fang/);
  expect(await roll()).toContain("last free use");
  expect(await roll(1, 2, 3, 3)).toMatch(/risks imbalance, on 4d6.*90.3% to keep the balance/);
  expect(await text(player.card())).toMatch(/Risk imbalance: 9 costs a point.*White 4 → 3/);
  expect(await gm.run(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([10, 9]);
  await player.press(player.card(), "Undo");
  expect(await gm.system("Kuro")).toMatchObject({ energy: { white: 4 }, origami: { uses: 4 } });

  await player.roll("Kuro", { white: 4 });
  expect(await player.notices()).toEqual([expect.stringContaining("keep a point")]);
  await player.mode("blind");
  await player.roll("Kuro", {}, [2, 2, 2, 2, 2, 1, 1, 1, 1]);
  expect((await gm.system("Kuro")).energy.white).toBe(4);
  await gm.press(gm.card(), "Apply to Kuro");
  expect(await text(gm.card())).toMatch(/Kuro pays for an imbalance.*White 4 → 3/);
});

test("meditating in a combat asks first, and can be overruled", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.edit("Kuro", { energy: { white: 1, black: 3 } });
  await gm.fight("Kuro", "Ishi");
  const sheet = await gm.sheet("Kuro");
  for (const [answer, white] of Object.entries({ no: 1, yes: 4 })) {
    await gm.press(sheet, "Meditate");
    expect(await text(gm.page.locator("dialog"))).toContain("Meditation needs quiet");
    await gm.answer(answer);
    expect((await gm.system("Kuro")).energy.white).toBe(white);
  }
});
