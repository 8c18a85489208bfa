import { expect } from "vitest";
import { test } from "./fixture.js";
import { stage } from "./manifest-cast.js";

/** The letters on each token that has any, by the token's name. */
function marks({ page }) {
  return page.locator("#grid .token:has(.text)").evaluateAll((all) => {
    const words = (token, part) => token.querySelector(part).textContent;
    return Object.fromEntries(all.map((token) => [words(token, ".name"), words(token, ".text")]));
  });
}

test("a token has its Agent's initial, which gives away no alias and nobody hidden", async ({ open }) => {
  const { world, gm, tokens } = await stage(open);
  const player = await world.join("player");
  const change = (name, data) =>
    gm.run(async ([id, to]) => Boolean(await game.scenes.active.tokens.get(id).update(to)), [tokens[name], data]);
  const ours = { Ada: "A", Rage: "A", Joy: "A" };
  expect(await marks(player)).toEqual({ ...ours, Bex: "B", Dread: "B" });

  await change("Bex", { name: "The Auditor" });
  const numbered = { Ada: "A1", Rage: "A1", Joy: "A1", "The Auditor": "A2", Dread: "A2" };
  expect(await marks(player)).toEqual(numbered);
  await change("Bex", { hidden: true });
  expect([await marks(player), await marks(gm)]).toEqual([ours, numbered]);
  await change("Bex", { hidden: false, disposition: -2 });
  expect(await marks(player)).toEqual(ours);

  // Viewing a scene draws its tokens afresh.
  await gm.edit("Ada", { team: [await gm.run(() => named("Rage").uuid)] });
  await player.run(async () => Boolean(await game.scenes.active.view()));
  expect(await marks(player)).toEqual({ Ada: "A", Rage: "A" });
  await player.setting("teamMarks", false);
  expect(await marks(player)).toEqual({});
});
