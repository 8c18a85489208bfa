// An Adventure holds whole copies of its cast, with a journal and maps that link to those copies.
import { FRIENDLY, HOSTILE, iconPath, MEMBER_TOKEN } from "../../src/content/appearance.ts";
import type { Catalogue } from "../../src/content/catalogue.ts";
import { type Destination, documentOf, DOCUMENT_STATS, type DocumentSource } from "../../src/content/documents.ts";
import { type Entry, readEntry } from "../../src/content/entry.ts";
import { type Faults, quote, type Row } from "../../src/content/faults.ts";
import { type Fields, groupsIn, isFields, merge } from "../../src/content/fields.ts";
import { stableId } from "../../src/content/ids.ts";
import { documentNameOf, JOURNAL } from "../../src/content/models.ts";
import { folderDocument, type PackDocument } from "../../src/content/pack.ts";
import { systemPath } from "../../src/content/paths.ts";
import { renderText } from "../../src/content/read.ts";
import { toUuidLinks } from "../../src/content/rich-text.ts";

const GRID_PIXELS = 100;
// Values of Foundry's CONST.WALL_MOVEMENT_TYPES and CONST.WALL_SENSE_TYPES.
const WALL_BLOCKS = 20;
const WALL_OPEN = 0;

const pixels = (squares: unknown): number => Number(squares) * GRID_PIXELS;

/** Each obstacle is a tile inside four walls, so that it shows and blocks even without the background picture. */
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
      move: WALL_BLOCKS,
      sight: WALL_OPEN,
      light: WALL_OPEN,
      sound: WALL_OPEN,
    })),
    tiles: boxes.map((box, index) => ({
      _id: stableId("tile", String(index)),
      ...box,
      locked: true,
      texture: { src: systemPath("maps/obstacle.svg") },
    })),
  };
}

function sceneOf(scene: Fields, _id: string, tokenOf: (placed: Fields) => Fields[]): DocumentSource {
  return {
    _id,
    name: String(scene.name),
    width: pixels(scene.width),
    height: pixels(scene.height),
    padding: 0,
    grid: { type: 1, size: GRID_PIXELS, distance: 1, units: "sq" },
    background: { src: systemPath(String(scene.background)) },
    backgroundColor: "#8c8574",
    navigation: true,
    tokenVision: false,
    // For a GM who turns vision on, since the map has no lights.
    environment: { globalLight: { enabled: true } },
    tokens: groupsIn(scene.tokens).flatMap(tokenOf),
    ...obstaclesOf(scene),
    _stats: DOCUMENT_STATS,
  };
}

export function adventureOf(row: Row, catalogue: Catalogue, packs: Destination, faults: Faults): PackDocument {
  const data: Fields = isFields(row.data) ? row.data : {};
  const name = String(data.name);
  const from = { row, path: [] };
  const isActor = ({ type }: Entry): boolean => documentNameOf(type) === "Actor";
  const named = [data.cast].flat().flatMap((one) => catalogue.find(String(one), from, "cast", isActor) ?? []);
  const members = named.flatMap(({ team = [] }) => team.flatMap((id) => catalogue.named(id, isActor)));
  const cast = new Map([...named, ...members].map((entry) => [entry.id, entry]));
  // The copies get ids of their own, so that importing them never overwrites an actor from a compendium.
  const copyId = (id: string): string => stableId(name, id);
  const destination = { uuidOf: (id: string) => (cast.has(id) ? `Actor.${copyId(id)}` : packs.uuidOf(id)) };

  const placed = groupsIn(data.scenes).flatMap(({ tokens }) => groupsIn(tokens));
  const actors = [...cast.values()].map((entry) => {
    const placement = placed.find((token) => token.name === entry.name);
    const token = {
      ...(members.includes(entry) && MEMBER_TOKEN),
      ...(placement && { disposition: placement.friendly ? FRIENDLY : HOSTILE }),
    };
    // An Agent that is known to come from a pack takes the starting stats of the world's ruleset.
    const _stats = { compendiumSource: packs.uuidOf(entry.id) };
    return merge(documentOf(entry, destination), {
      _id: copyId(entry.id),
      folder: copyId("Actor"),
      prototypeToken: token,
      _stats,
    });
  });
  const tokenOf = ({ name: who, x, y, hidden = false }: Fields): Fields[] => {
    const actor = actors.find((one) => one.name === who);
    if (!actor) faults.at(row, ["scenes"], `${quote(who)} has a token and is not in the cast.`);
    const token = actor?.prototypeToken;
    const _id = copyId(`${pixels(x)},${pixels(y)}`);
    const own = { _id, actorId: actor?._id, delta: { _id }, x: pixels(x), y: pixels(y), hidden };
    return isFields(token) ? [{ ...token, ...own }] : [];
  };
  const scenes = groupsIn(data.scenes).map((scene) => sceneOf(scene, copyId(String(scene.name)), tokenOf));

  const journal = readEntry(row, faults, { name, type: JOURNAL, pages: data.pages });
  for (const page of journal?.pages ?? []) page.text = renderText(page.text, from, "pages", catalogue, faults);
  const _id = stableId("adventure", name);
  return {
    _id,
    _key: `!adventures!${_id}`,
    name,
    img: iconPath(String(data.icon)),
    description: toUuidLinks(renderText(String(data.description), from, "description", catalogue, faults), (id) =>
      packs.uuidOf(id),
    ),
    actors,
    scenes,
    journal: journal ? [documentOf({ ...journal, id: copyId(JOURNAL), items: [] }, destination)] : [],
    folders: [folderDocument("Actor", copyId("Actor"), name)],
    _stats: DOCUMENT_STATS,
  };
}
