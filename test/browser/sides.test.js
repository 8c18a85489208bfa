import { expect } from "vitest";
import { test } from "./fixture.js";

/** The dispositions of each actor's prototype token and of its tokens on the map. */
const sidesOf = (tab, ...names) =>
  tab.run(
    (all) =>
      all.map((name) =>
        [named(name).prototypeToken, ...named(name).getDependentTokens()].map((one) => one.disposition),
      ),
    names,
  );

test("whatever a player owns is friendly: from the start, on joining a team, and when it is given later", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const join = async (agent, member) => {
    const sheet = await gm.sheet(agent);
    await gm.drag(gm.page.locator("#actors [data-uuid]", { hasText: member }), sheet.locator(".t-vacant").first());
    await gm.closeWindows();
  };
  await gm.create({ name: "Ada", type: "agent", owner: "player" });
  await gm.create({ name: "Bex", type: "agent" });
  await gm.create({ name: "Shade", type: "spirit" });
  for (const name of ["Stray", "Dread"]) await gm.create({ name, type: "manifestation" });
  for (const [column, name] of ["Ada", "Stray", "Bex", "Dread", "Shade"].entries()) await gm.place(name, column, 0);
  await join("Ada", "Stray");
  await join("Bex", "Dread");
  expect(await sidesOf(gm, "Ada", "Stray")).toEqual(Array(2).fill([1, 1]));
  expect(await sidesOf(gm, "Bex", "Dread", "Shade")).toEqual(Array(3).fill([-1, -1]));

  for (const name of ["Bex", "Shade"]) {
    await gm.click(gm.page.locator("#actors [data-uuid]", { hasText: name }), { button: "right" });
    await gm.press(gm.page.locator(".context-menu"), "Configure Ownership");
    await gm.page.locator("dialog select").last().selectOption("Owner");
    await gm.answer("ok");
  }
  expect(await sidesOf(gm, "Bex", "Dread", "Shade")).toEqual(Array(3).fill([1, 1]));

  // As format 1 left it.
  await gm.run(async () => {
    await named("Dread").update({ prototypeToken: { disposition: -1 } });
    await game.scenes.active.tokens.getName("Dread").update({ disposition: -1 });
  });
  await gm.setting("format", 1);
  await gm.reload();
  expect(await sidesOf(gm, "Dread")).toEqual([[1, 1]]);
});
