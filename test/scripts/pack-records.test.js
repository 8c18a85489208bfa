// Our compendiums beside what Foundry itself writes, and beside the last release.
import { expect, test } from "vitest";
import { readPacks } from "../../scripts/build/packs.ts";
import manifest from "../../system.json";
import released from "../fixtures/released-ids.json";

const packs = readPacks();

const SIDEBAR = "_id name folder sort ownership flags _stats";
const TOKEN = `name displayName actorLink width height texture lockRotation rotation alpha disposition displayBars bar1 bar2
  light sight detectionModes occludable ring turnMarker movementAction flags`;
const TEXTURE = "src anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold";

/** The keys that Foundry 13.351 stores for a record, by the key under which the record is found. */
const KEYS = {
  actors: `${SIDEBAR} type img system prototypeToken items effects`,
  items: `${SIDEBAR} type img system effects`,
  journal: `${SIDEBAR} pages categories`,
  pages: "_id name type system title image text video src category sort ownership flags _stats",
  folders: "_id name type description folder sorting sort color flags _stats",
  adventures: `_id name img caption description actors combats items journal scenes tables macros cards playlists folders
    folder sort flags _stats`,
  scenes: `${SIDEBAR} active navigation navOrder navName background foreground foregroundElevation thumb width height padding
    initial backgroundColor grid tokenVision fog environment drawings tokens lights notes sounds regions templates tiles walls
    playlist playlistSound journal journalEntryPage weather`,
  tokens: `${TOKEN} _id actorId delta shape x y elevation sort locked hidden _movementHistory _regions`,
  walls: "_id c light move sight sound dir door ds threshold animation flags",
  tiles: "_id texture width height x y elevation sort rotation alpha hidden locked restrictions occlusion video flags",
  prototypeToken: `${TOKEN} randomImg appendNumber prependAdjective`,
  delta: "_id name type img system items effects ownership flags",
  texture: TEXTURE,
  background: TEXTURE,
  grid: "type size style thickness color alpha distance units",
  fog: "exploration overlay colors",
  environment: "darknessLevel darknessLock globalLight cycle base dark",
  _stats: `coreVersion systemId systemVersion createdTime modifiedTime lastModifiedBy compendiumSource duplicateSource
    exportSource`,
};

/** A record and all the known ones within it, each with its kind. */
function recordsIn(kind, { _key, ...record }) {
  const inner = Object.entries(record).filter(([key, value]) => key in KEYS && value);
  return [[kind, record], ...inner.flatMap(([key, value]) => [value].flat().flatMap((one) => recordsIn(key, one)))];
}

const records = [...packs.values()].flat().flatMap((document) => recordsIn(document._key.split("!")[1], document));
const all = (kind) => records.filter(([own]) => own === kind).map(([, record]) => record);

test.for(Object.entries(KEYS))("every record under %s has the keys that Foundry writes", ([kind, keys]) => {
  const found = new Set(all(kind).map((record) => Object.keys(record).toSorted().join(" ")));
  expect([...found]).toEqual([keys.split(/\s+/).toSorted().join(" ")]);
});

test("every record is stamped with the oldest Foundry that we support", () => {
  expect([...new Set(all("_stats").map(({ coreVersion }) => coreVersion))]).toEqual([manifest.compatibility.minimum]);
});

// Each line of the fixture is a document's id, and then those of its items or pages.
test("every compendium uuid that has been released still resolves", () => {
  const lost = Object.entries(released).flatMap(([pack, lines]) =>
    lines.flatMap((line) => {
      const [id, ...embedded] = line.split(" ");
      const document = packs.get(pack)?.find(({ _id }) => _id === id);
      const held = new Set([...(document?.items ?? []), ...(document?.pages ?? [])].map(({ _id }) => _id));
      return (document ? embedded.filter((one) => !held.has(one)) : [""]).map((one) => `${pack} ${id} ${one}`);
    }),
  );
  expect(lost).toEqual([]);
});

test("each handout is a journal of its own, after the one that the welcome opens, which says how to show it", () => {
  for (const { name, journal } of all("adventures")) {
    const [story, ...handouts] = journal;
    expect([story.name, story.pages[0].text.content]).toEqual([name, expect.stringContaining("Show Players")]);
    expect(handouts.map(({ pages, ownership }) => [pages.length, ownership.default])).toEqual([
      [1, 0],
      [1, 0],
    ]);
  }
});

test("the players' characters are friendly and the villains hostile, in the compendiums and the adventures alike", () => {
  const named = all("actors").filter(({ type }) => type !== "manifestation");
  const on = (side) => new Set(named.filter((one) => one.prototypeToken.disposition === side).map(({ name }) => name));
  const friendly = ["Ishi", "Kuro", "Ruk", "Noor", "Fuyumi", "Dario", "Yaretzi", "Tochtli", "Citlali", "Mazatl"];
  expect(on(1)).toEqual(new Set([...friendly, "Agent Marlowe", "Agent Okoro", "Agent Quill", "Agent Tamm"]));
  expect([on(-1).has("Capitana Valdemora"), [...on(1)].filter((name) => on(-1).has(name))]).toEqual([true, []]);
});
