// What the tests of the program and of Suggest share.
import { stage } from "./manifest-cast.js";

/** The stage of `manifest-cast.js`, with no pause between the program's steps. */
export function quickStage(open, settings = {}) {
  return stage(open, { programPace: 0, ...settings });
}

/** Gives these combatants to the program, as a macro would. */
export function mark(gm, level, ...names) {
  return gm.run(
    async ([program, marked]) => {
      for (const name of marked)
        await game.combat.combatants.getName(name).update({ flags: { triptych: { program } } });
    },
    [level, names],
  );
}

export function tracker(tab) {
  return tab.page.locator("#combat");
}

/** The round, and whose turn it is. */
export function turnOf(tab) {
  return tab.run(() => [game.combat.round, game.combat.combatant.name]);
}

export function playTurn(tab, options) {
  return tab.run(async (given) => (await game.triptych.playTurn(given))?.id ?? null, options);
}

/** Every actor's stored data and statuses, every item's uses, and where every token stands. */
export function everything(tab) {
  return tab.run(() => {
    const tokens = game.scenes.active.tokens.contents;
    return {
      tokens: tokens.map(({ name, _source: { x, y } }) => [name, x, y]),
      actors: [...game.actors, ...tokens.map(({ actor }) => actor)].map((actor) => ({
        system: actor.toObject().system,
        statuses: new Set(actor.statuses).size,
        items: actor.items.map((item) => item.toObject().system),
      })),
    };
  });
}

/** A wall between two corners of squares, counted from the map's corner. */
export function wall(gm, ...ends) {
  return gm.run(async (corners) => {
    const { dimensions, grid } = game.scenes.active;
    const c = corners.flatMap(([x, y]) => [dimensions.sceneX + x * grid.size, dimensions.sceneY + y * grid.size]);
    await game.scenes.active.createEmbeddedDocuments("Wall", [{ c }]);
  }, ends);
}

/** Puts a token down so many squares to the right. */
export function displace(gm, name, squares) {
  return gm.run(
    ([own, across]) => {
      const { tokens, grid } = game.scenes.active;
      const token = tokens.getName(own);
      return token.move({ x: token._source.x + across * grid.size, y: token._source.y, action: "displace" });
    },
    [name, squares],
  );
}
