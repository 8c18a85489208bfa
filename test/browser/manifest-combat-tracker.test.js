// Manifest's turns in the combat tracker, with several users connected.
import { expect } from "vitest";
import { onBoth } from "./fixture.js";
import { lpOf, stage } from "./manifest-cast.js";

const pools = (tab) =>
  tab.run(() =>
    game.messages
      .filter(({ rolls }) => rolls.length > 0)
      .map(({ speaker, author }) => `${speaker.alias} by ${author.id.replace(/0+$/, "")}`),
  );
const rage = async (tab) => [...(await lpOf(tab, "Rage")), (await tab.system("Rage")).conditions.seething];
const step = (tab, method) => tab.run(async (name) => Boolean(await game.combat[name]()), method);

onBoth(
  "with two GMs and two players conditions tick once a turn, one user rolls each pool, and stepping back repeats nothing",
  async ({ open }) => {
    const { world, gm } = await stage(open, { ruleset: 3 });
    await gm.edit("Rage", { conditions: { seething: 5 } });
    await gm.fight("Ada", "Bex");
    expect([await rage(gm), await pools(gm)]).toEqual([[9, 5], ["Ada by gm"]]);

    const [assistant, player] = await world.seat("assistant", "player", "player2");
    await player.press(await player.sheet("Ada"), "End Turn");
    expect([await rage(gm), await pools(gm)]).toEqual([
      [8, 4],
      ["Ada by gm", "Bex by gm"],
    ]);
    const { turn } = await gm.system("Bex");
    await step(assistant, "previousTurn");
    expect((await gm.system("Ada")).turn).toMatchObject({ resumed: true, pool: [] });
    await step(gm, "nextTurn");
    expect([await rage(gm), (await gm.system("Bex")).turn, await pools(gm)]).toEqual([
      [8, 4],
      turn,
      ["Ada by gm", "Bex by gm"],
    ]);

    await step(assistant, "nextTurn");
    await step(gm, "previousTurn");
    await step(gm, "nextTurn");
    expect([await rage(gm), (await pools(gm)).slice(2)]).toEqual([[8, 4], ["Ada by player"]]);

    await assistant.create({ name: "Inés", type: "soulAgent", system: { faction: "reconquista" } });
    expect(
      await player.run(() =>
        game.actors.filter(({ name }) => name === "Inés").map(({ system }) => system.energy.black),
      ),
    ).toEqual([4]);
  },
);

onBoth("removing combatants leaves the right Agent its turn, and refills nothing", async ({ open }) => {
  const { gm } = await stage(open, { ruleset: 3 });
  await gm.create({ name: "Cy", type: "agent" });
  await gm.create({ name: "Di", type: "agent" });
  await gm.fight("Cy", "Ada", "Bex", "Di");
  await step(gm, "nextTurn");
  await gm.edit("Ada", { turn: { moves: 2 } });
  const remove = (name) =>
    gm.run(async (own) => Boolean(await game.combat.combatants.find((one) => one.name === own).delete()), name);
  const acting = () => gm.run(() => game.combat.combatant?.name);

  await remove("Cy");
  await gm.run(async () => Boolean(await named("Di").delete()));
  expect([await acting(), (await gm.system("Ada")).turn.moves]).toEqual(["Ada", 2]);
  await remove("Ada");
  expect([await acting(), (await pools(gm)).at(-1), (await gm.system("Ada")).turn.moves]).toEqual([
    "Bex",
    "Bex by gm",
    2,
  ]);
  await gm.run(async () =>
    Boolean(
      await game.combat.deleteEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.map(({ id }) => id),
      ),
    ),
  );
  await step(gm, "nextTurn");
  expect([await pools(gm), await gm.notices()]).toEqual([["Cy by gm", "Ada by gm", "Bex by gm"], []]);
});

onBoth(
  "ending a combat restores each team once, even those off the map, and answering No changes nothing",
  async ({ open }) => {
    const { world, gm, tokens } = await stage(open, { ruleset: 3 });
    await world.join("assistant");
    await gm.setting("variants", { fallCosts: true });
    await gm.edit("Joy", { lp: { value: 1 } });
    await gm.fight("Ada", "Bex");
    await gm.press(gm.card(await gm.roll("Rage", { ability: "Jab", targets: ["Joy"], override: true }, [6])), "Apply");
    await gm.run(
      async (ids) => Boolean(await game.scenes.active.deleteEmbeddedDocuments("Token", ids)),
      [tokens.Joy, tokens.Ada],
    );
    const state = async () => [
      await lpOf(gm, "Joy"),
      (await gm.system("Ada")).stats.delight,
      // Ada left the tracker with her token, so the turn has passed to Bex.
      (await gm.system("Bex")).turn.pool.length,
    ];

    await gm.tracker("endCombat");
    await gm.answer("no");
    expect(await state()).toEqual([[0], 0, 4]);
    await gm.tracker("endCombat");
    await gm.answer("yes");
    expect([await state(), await gm.page.getByText("The fight is over").count()]).toEqual([[[9], 1, 0], 1]);
  },
);
