// An Adventure holds whole copies of its cast, with a journal and maps that link to those copies.
import { FRIENDLY, HOSTILE, iconPath } from "../../src/content/appearance.ts";
import type { Catalogue } from "../../src/content/catalogue.ts";
import { type Destination, documentOf, STATS, type Stored } from "../../src/content/documents.ts";
import { type Entry, readEntry } from "../../src/content/entry.ts";
import { type Faults, quote, type Row } from "../../src/content/faults.ts";
import { type Fields, groupsIn, isFields, merge } from "../../src/content/fields.ts";
import { stableId } from "../../src/content/ids.ts";
import { documentNameOf, JOURNAL } from "../../src/content/models.ts";
import { folderDocument, type Keyed } from "../../src/content/pack.ts";
import { systemPath } from "../../src/content/paths.ts";
import { finishText } from "../../src/content/read.ts";
import { toUuidLinks } from "../../src/content/rich-text.ts";

const SQUARE = 100;
// Foundry's own numbers.
const [BLOCKS, OPEN] = [20, 0];

const pixels = (squares: unknown): number => Number(squares) * SQUARE;

/** Each obstacle is a tile inside four walls, so that it is seen and felt without the background picture. */
function obstaclesOf(scene: Fields): { walls: Fields[]; tiles: Fields[] } {
  const boxes = groupsIn(scene.obstacles).map((box) => ({
    x: pixels(box.x),
    y: pixels(box.y),
    width: pixels(box.width),
    height: pixels(box.height),
  }));
  const walls = boxes.flatMap(({ x, y, width, height }) => {
    const [right, bottom] = [x + width, y + height];
    return [
      [x, y, right, y],
      [right, y, right, bottom],
      [right, bottom, x, bottom],
      [x, bottom, x, y],
    ];
  });
  return {
    walls: walls.map((c, index) => ({
      _id: stableId("wall", String(index)),
      c,
      move: BLOCKS,
      sight: OPEN,
      light: OPEN,
      sound: OPEN,
    })),
    tiles: boxes.map((box, index) => ({
      _id: stableId("tile", String(index)),
      ...box,
      locked: true,
      texture: { src: systemPath("maps/obstacle.svg") },
    })),
  };
}

function sceneOf(scene: Fields, _id: string, tokenOf: (placed: Fields) => Fields[]): Stored {
  return {
    _id,
    name: String(scene.name),
    width: pixels(scene.width),
    height: pixels(scene.height),
    padding: 0,
    grid: { type: 1, size: SQUARE, distance: 1, units: "sq" },
    background: { src: systemPath(String(scene.background)) },
    backgroundColor: "#8c8574",
    navigation: true,
    tokenVision: false,
    tokens: groupsIn(scene.tokens).flatMap(tokenOf),
    ...obstaclesOf(scene),
    _stats: STATS,
  };
}

export function adventureOf(row: Row, catalogue: Catalogue, packs: Destination, faults: Faults): Keyed {
  const data: Fields = isFields(row.data) ? row.data : {};
  const name = String(data.name);
  const from = { row, path: [] };
  const isActor = ({ type }: Entry): boolean => documentNameOf(type) === "Actor";
  const named = [data.cast].flat().flatMap((one) => catalogue.find(String(one), from, "cast", isActor) ?? []);
  const members = named.flatMap(({ team = [] }) => team.flatMap((id) => catalogue.named(id, isActor)));
  const cast = new Map([...named, ...members].map((entry) => [entry.id, entry]));
  const own = (id: string): string => stableId(name, id);
  const destination = { uuidOf: (id: string) => (cast.has(id) ? `Actor.${own(id)}` : packs.uuidOf(id)) };

  const placed = groupsIn(data.scenes).flatMap(({ tokens }) => groupsIn(tokens));
  const actors = [...cast.values()].map((entry) => {
    const side = placed.find((token) => token.name === entry.name);
    const token = {
      ...(members.includes(entry) && { actorLink: true }),
      ...(side && { disposition: side.friendly ? FRIENDLY : HOSTILE }),
    };
    // An Agent that is known to come from a pack takes the starting stats of the world's ruleset.
    const _stats = { compendiumSource: packs.uuidOf(entry.id) };
    return merge(documentOf(entry, destination), {
      _id: own(entry.id),
      folder: own("Actor"),
      prototypeToken: token,
      _stats,
    });
  });
  const tokenOf = ({ name: who, x, y, hidden = false }: Fields): Fields[] => {
    const actor = actors.find((one) => one.name === who);
    if (!actor) faults.at(row, ["scenes"], `${quote(who)} has a token and is not in the cast.`);
    const token = actor?.prototypeToken;
    return isFields(token)
      ? [{ ...token, _id: own(`${pixels(x)},${pixels(y)}`), actorId: actor?._id, x: pixels(x), y: pixels(y), hidden }]
      : [];
  };
  const scenes = groupsIn(data.scenes).map((scene) => sceneOf(scene, own(String(scene.name)), tokenOf));

  const journal = readEntry(row, faults, { name, type: JOURNAL, id: own(JOURNAL), pages: data.pages });
  for (const page of journal?.pages ?? []) page.text = finishText(page.text, from, "pages", catalogue, faults);
  const _id = stableId("adventure", name);
  return {
    _id,
    _key: `!adventures!${_id}`,
    name,
    img: iconPath(String(data.icon)),
    description: toUuidLinks(finishText(String(data.description), from, "description", catalogue, faults), (id) =>
      packs.uuidOf(id),
    ),
    actors,
    scenes,
    journal: journal ? [documentOf(journal, destination)] : [],
    folders: [folderDocument("Actor", own("Actor"), name)],
    _stats: STATS,
  };
}
