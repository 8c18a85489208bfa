import { expect } from "vitest";
import { onBoth } from "./fixture.js";

onBoth("on a GM's own scene a player sees the map, and a token stays upright as it moves", async ({ open }) => {
  const world = await open({ world: "empty" });
  const [gm, player] = await world.seat("gm", "player");
  await gm.run(async () => Boolean(await (await Scene.create({ name: "Own" })).activate()));
  const isBlack = () => player.page.locator("#grid").evaluate((grid) => grid.classList.contains("unseen"));
  expect(await isBlack()).toBe(true);

  const seen = [];
  for (const type of ["soulAgent", "hero", "agent"]) {
    await gm.create({ name: type, type, owner: "player" });
    const id = await gm.place(type, 2, 2);
    await player.page.locator(`[data-token-id="${id}"]`).press("ArrowRight");
    await world.settled();
    seen.push([await isBlack(), await gm.run((token) => game.scenes.active.tokens.get(token).rotation, id)]);
    await gm.run(async (token) => Boolean(await game.scenes.active.tokens.get(token).delete()), id);
  }
  expect(seen).toEqual(Array(3).fill([false, 0]));
});

onBoth("a Manifestation's token gets sight when it joins a team", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Ada", type: "agent", owner: "player" });
  await gm.create({ name: "Stray", type: "manifestation" });
  const hasSight = () => gm.run(() => named("Stray").prototypeToken.sight.enabled);
  expect(await hasSight()).toBe(false);
  const sheet = await gm.sheet("Ada");
  await gm.drag(gm.page.locator("#actors [data-uuid]", { hasText: "Stray" }), sheet.locator(".t-vacant").first());
  expect(await hasSight()).toBe(true);
});
