import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { onBoth } from "./fixture.js";

const FIXTURES = "test/fixtures/worlds";

const NONE_IF_BLANK = ["key", "unfurled", "holder", "follows", "step", "target", "scene", "ability", "before", "after"];

/** Saved data as format 2 holds it: null for none, no stats noted between fights, and a receipt's old changes first. */
function inFormat2(value, key) {
  if (value === "" && NONE_IF_BLANK.includes(key)) return null;
  if (value === "none" && key === "power") return null;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => inFormat2(entry));
  const { turn, moment, ...rest } = value;
  if (key === "fight" && value.key === "") return { key: null, round: value.round };
  if (key === "receipt") {
    const changes = value.changes.filter(({ field }) => !field.startsWith("fight.stats."));
    const expected = changes.map((change) => expect.objectContaining(inFormat2(change)));
    return { undo: value.undo, changes: expect.arrayContaining(expected) };
  }
  const fields = typeof turn === "string" || moment !== undefined ? rest : value;
  return Object.fromEntries(Object.entries(fields).map(([name, inner]) => [name, inFormat2(inner, name)]));
}

// Each file is a world that a release saved. None is ever edited: a later format adds a file, and a migration.
for (const file of readdirSync(FIXTURES)) {
  onBoth(`${file} opens whole`, async ({ open }) => {
    const saved = JSON.parse(readFileSync(`${FIXTURES}/${file}`, "utf8"));
    const gm = await (await open({ world: "empty" })).join("gm");
    await gm.loadWorld(saved);
    const kept = ({ name, system, items = [] }) => ({
      name,
      system,
      items: items.map((item) => ({ name: item.name, system: item.system })),
    });
    const loaded = await gm.run(() =>
      JSON.parse(
        JSON.stringify({ actors: game.actors.contents, items: game.items.contents, messages: game.messages.contents }),
      ),
    );
    for (const list of ["actors", "items", "messages"])
      expect(loaded[list].map(kept)).toMatchObject(saved[list].map(kept).map(inFormat2));
    expect(await gm.run(() => [game.settings.get("triptych", "format"), sandbox.notices])).toEqual([2, []]);
    expect(await gm.page.locator("#chat-log .t-card").count()).toBe(
      saved.messages.filter(({ type }) => type !== "base").length + 1,
    );
    await gm.run(async () => {
      for (const { sheet } of [...game.actors, ...game.items]) await (await sheet.render({ force: true })).close();
    });
  });
}

/** Runs in the page before the system starts: a format 3 in which `harm` became `wounds`, and `school` became `area`. */
function addMigration() {
  const rename = (system, from, to) => {
    if (!(from in system)) return;
    system[to] = system[from];
    delete system[from];
  };
  let hooks;
  Object.defineProperty(globalThis, "Hooks", {
    get: () => hooks,
    set(value) {
      hooks = value;
      hooks.once("i18nInit", () =>
        game.triptych.migrations.push({
          format: 3,
          migrate: (system) => [rename(system, "harm", "wounds"), rename(system, "school", "area")],
        }),
      );
    },
  });
}

onBoth("a migration keeps every value and item, and one bad document does not stop the rest", async ({ open }) => {
  const first = await (await open()).join("gm");
  const token = await first.place("The Lantern Widow", 1, 1);
  await first.place("Yaretzi", 2, 2);
  await first.run(async (id) => {
    const { actor } = game.scenes.active.tokens.get(id);
    await actor.update({ system: { wounds: 3 } });
    await actor.items.getName("Lure").update({ name: "Lullaby" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Haunting", type: "skill", system: { area: "primary" } }]);
    await named("Kuro").update({ system: { wounds: 2 } });
    await named("Yaretzi").delete();
  }, token);
  const describe = (tab) =>
    tab.run(
      (id) =>
        [game.scenes.active.tokens.get(id).actor, named("The Lantern Widow"), named("Kuro")].map((actor) => [
          actor.toObject().system,
          actor.items.map(({ name, system }) => [name, system.toObject()]),
        ]),
      token,
    );
  const before = await describe(first);
  const old = JSON.parse(
    (await first.run(() => JSON.stringify(sandbox.saveWorld())))
      .replaceAll('"wounds":', '"harm":')
      .replaceAll('"area":', '"school":'),
  );
  old.actors.unshift({ _id: "bad0000000000000", name: "Bad", type: "nonsense", system: {} });

  const world = await open({ world: "empty" });
  world.initScripts.push(addMigration);
  const gm = await world.join("gm");
  await gm.loadWorld(old);
  expect(await describe(gm)).toEqual(before);
  await gm.edit("Kuro", { wounds: 1 });
  await gm.reload();
  before[2][0].wounds = 1;
  expect(await describe(gm)).toEqual(before);
  expect(
    await gm.run(() => [
      game.settings.get("triptych", "format"),
      game.scenes.active.tokens.size,
      /harm|school/.test(JSON.stringify(sandbox.saveWorld()).replaceAll("Charm", "")),
    ]),
  ).toEqual([3, 2, false]);
});
