// What the tests of Black/White's program and of its mobs share.

export function importShipped(gm, name, owner) {
  return gm.run(
    async ([own, user]) => {
      const shipped = await game.packs.get("triptych.black-white-characters").getDocuments();
      const data = game.actors.fromCompendium(shipped.find((one) => one.name === own));
      const ownership = user ? { default: 0, [user.padEnd(16, "0")]: 3 } : { default: 0 };
      await Actor.implementation.create({ ...data, ownership });
    },
    [name, owner],
  );
}

/** Puts three Lancers on the map, and resolves to their tokens' ids. */
export async function placeLancers(gm) {
  await importShipped(gm, "Reconquista Lancer");
  const ids = [];
  for (const y of [1, 2, 3]) ids.push(await gm.place("Reconquista Lancer", 8, y));
  return ids;
}

/** An empty world with three Lancers, and these characters for their players. */
export async function lancerStage(open, players = { Ishi: "player" }) {
  const world = await open({ world: "empty" });
  const gm = await world.join("gm");
  await gm.setting("programPace", 0);
  for (const [y, [name, owner]] of Object.entries(players).entries()) {
    await importShipped(gm, name, owner);
    await gm.place(name, 2, y + 1);
  }
  return { world, gm, lancers: await placeLancers(gm) };
}

/** Rolls a token's own actor with no dialog, and resolves to the card's id, or to null. */
export async function rollToken(gm, token, choices, faces = []) {
  await gm.dice(...faces);
  return gm.run(
    async ([id, given]) =>
      (await game.scenes.active.tokens.get(id).actor.system.roll(given, { dialog: false }))?.id ?? null,
    [token, choices],
  );
}

export async function openToken(gm, token) {
  await gm.closeWindows();
  await gm.run((id) => game.scenes.active.tokens.get(id).actor.sheet.render({ force: true }).then(Boolean), token);
  return gm.page.locator(".triptych-sheet");
}

export function systemsOf(tab, tokens) {
  return tab.run((ids) => ids.map((id) => game.scenes.active.tokens.get(id).actor.toObject().system), tokens);
}

/** So many dice that all show one face. */
export const all = (face, count = 120) => Array(count).fill(face);
