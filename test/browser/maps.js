// Sets up and reads a map. A cell is [column, row], as Foundry counts them: the map starts after the scene's padding.

export const GRIDS = { square: 1, oddRows: 2, evenRows: 3, oddColumns: 4, evenColumns: 5 };

/** Makes and activates a scene of 16 by 12 spaces. Cells 6 to 15 across and 6 to 13 down are on it, whatever its grid. */
export function newScene(gm, type, data = {}) {
  return gm.run(
    async ([grid, rest]) =>
      Boolean(await Scene.create({ name: "Map", active: true, tokenVision: false, grid: { type: grid }, ...rest })),
    [type, data],
  );
}

/** Displaces an actor's token, so that the first space that it covers is this cell. With no token yet, it makes one. */
export function standOn(gm, name, cell, data = {}) {
  return gm.run(
    async ([own, [j, i], given]) => {
      const scene = game.scenes.active;
      const draft = await named(own).getTokenDocument(given, { parent: scene });
      const start = draft.getSnappedPosition();
      const [from, to] = [draft.getOccupiedGridSpaceOffsets(start)[0], { i, j }].map((at) =>
        scene.grid.getCenterPoint(at),
      );
      const at = draft.getSnappedPosition({ x: start.x + to.x - from.x, y: start.y + to.y - from.y });
      const token = scene.tokens.getName(own);
      if (token) await token.move({ ...at, action: "displace" });
      else await scene.createEmbeddedDocuments("Token", [{ ...draft.toObject(), ...at }]);
    },
    [name, cell, data],
  );
}

/** The cells that a token covers. It fails for a token that is more than a pixel off the grid. */
export function cellsOf(tab, name) {
  return tab.run((own) => {
    const token = game.scenes.active.tokens.getName(own);
    const { x, y } = token.getSnappedPosition(token._source);
    if (Math.hypot(x - token._source.x, y - token._source.y) > 1.5) throw new Error(`${own} is off the grid.`);
    return token.getOccupiedGridSpaceOffsets(token._source).map(({ i, j }) => [j, i]);
  }, name);
}

/** Steps between two cells, by the grid's own measure. */
export function stepsBetween(tab, ...cells) {
  return tab.run((both) => {
    const { grid } = game.scenes.active;
    return grid.measurePath(both.map(([j, i]) => grid.getCenterPoint({ i, j }))).spaces;
  }, cells);
}

/** Builds a wall, two spaces long, squarely between two neighbouring cells. Resolves to its id. */
export function wallBetween(gm, one, other, data = {}) {
  return gm.run(
    async ([cells, rest]) => {
      const scene = game.scenes.active;
      const [a, b] = cells.map(([j, i]) => scene.grid.getCenterPoint({ i, j }));
      const end = (way) => [(a.x + b.x) / 2 + way * (b.y - a.y), (a.y + b.y) / 2 - way * (b.x - a.x)];
      return (await scene.createEmbeddedDocuments("Wall", [{ c: [...end(1), ...end(-1)], ...rest }]))[0].id;
    },
    [[one, other], data],
  );
}

export async function tokenElement(tab, name) {
  const id = await tab.run((own) => game.scenes.active.tokens.getName(own).id, name);
  return tab.page.locator(`#grid [data-token-id="${id}"]`);
}

/** Drags a token with the mouse, until the first space that it covers is this cell. */
export async function dragTo(tab, name, cell) {
  await tab.closeWindows();
  const [[first], element] = [await cellsOf(tab, name), await tokenElement(tab, name)];
  const drop = await element.evaluate(
    (token, cells) => {
      const { grid, width } = game.scenes.active;
      const [from, to] = cells.map(([j, i]) => grid.getCenterPoint({ i, j }));
      const scale = token.parentElement.clientWidth / width;
      const box = token.getBoundingClientRect();
      return [box.x + box.width / 2 + (to.x - from.x) * scale, box.y + box.height / 2 + (to.y - from.y) * scale];
    },
    [first, cell],
  );
  await tab.drag(element, drop);
}
