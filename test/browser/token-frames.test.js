import { expect } from "vitest";
import { onBoth, test } from "./fixture.js";

const SQUARE = "systems/triptych/icons/dossier/spy.svg";
const framed = (frame) => `systems/triptych/tokens/${frame}/dossier/spy.svg`;

onBoth("a token shows its side's frame, which is never stored", async ({ open }) => {
  const world = await open({ world: "empty" });
  const [gm, player] = await world.seat("gm", "player");
  await gm.run(async () => Boolean(await (await Scene.create({ name: "Own" })).activate()));
  await gm.create({ name: "Ada", type: "agent" });
  const id = await gm.place("Ada", 2, 2);
  const after = async (changes) => {
    const stored = await gm.run(
      async ([token, data]) => {
        await game.scenes.active.tokens.get(token).update(data);
        return game.scenes.active.tokens.get(token).toObject().texture.src;
      },
      [id, changes],
    );
    await world.settled();
    return [await player.page.locator(`[data-token-id="${id}"] > img`).getAttribute("src"), stored];
  };
  expect(await after({})).toEqual([framed("hostile"), SQUARE]);
  expect(await after({ disposition: 1 })).toEqual([framed("friendly"), SQUARE]);
  expect(await after({ disposition: -2 })).toEqual([framed("neutral"), SQUARE]);
  // As a form that was filled from the prepared data would send it.
  expect(await after({ disposition: 0, "texture.src": framed("friendly") })).toEqual([framed("neutral"), SQUARE]);
  const copied = await gm.run(async (src) => {
    const data = { ...game.scenes.active.tokens.contents[0].toObject(), texture: { src } };
    const [copy] = await game.scenes.active.createEmbeddedDocuments("Token", [data]);
    await named("Ada").update({ prototypeToken: data });
    return [copy.toObject().texture.src, named("Ada").prototypeToken.texture.src];
  }, framed("neutral"));
  expect(copied).toEqual([SQUARE, SQUARE]);
  expect(await after({ ring: { enabled: true } })).toEqual([SQUARE, SQUARE]);
  for (const src of ["worlds/empty/ada.webp", "systems/triptych/icons/dossier/not-drawn.svg"])
    expect(await after({ ring: { enabled: false }, texture: { src } })).toEqual([src, src]);
});

test("new actors get the least used face, and those with a picture keep it", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const faces = await gm.run(async () => {
    const make = (...all) =>
      Actor.implementation.createDocuments(all.map((own) => ({ name: "A", type: "hero", ...own })));
    const [first, second] = await make({}, {});
    const [third, copy, own] = await make({}, first.toObject(), { prototypeToken: { texture: { src: "own.png" } } });
    const pair = ({ img, prototypeToken }) => [img, prototypeToken.texture.src].map((src) => src.split("/").at(-1));
    const made = [first, second, third, copy, own].map(pair);
    for (const actor of [second, own]) await actor.update({ img: "new.png" });
    return [...made, pair(second), pair(own)];
  });
  expect(faces).toEqual([
    ...["aztec-calendar-sun", "eagle-head", "ceremonial-mask", "aztec-calendar-sun"].map((name) =>
      Array(2).fill(`${name}.svg`),
    ),
    ["hummingbird.svg", "own.png"],
    ["new.png", "new.png"],
    ["new.png", "own.png"],
  ]);
});

test("the guide gives a Manifestation a face of its emotion", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Stray", type: "manifestation" });
  await gm.click((await gm.sheet("Stray")).locator("[data-action=guide]"));
  await gm.submit();
  const { img, prototypeToken, system } = await gm.run(() => named("Stray").toObject());
  expect([img, prototypeToken.texture.src]).toEqual(Array(2).fill(expect.stringContaining(`icons/${system.emotion}/`)));
});
