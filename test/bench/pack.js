import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import yaml from "js-yaml";
import { write } from "../../src/cli/files.ts";
import { inTemporaryFolder } from "../../src/cli/leveldb.ts";
import { readModule } from "../../src/cli/pack.ts";
import { median, row } from "./timing.js";

const RUNS = 5;
const PICTURES = 20;

/** Manifestations with two abilities each, as one YAML file for us, and as whole documents in YAML and JSON for the peer. */
async function prepare(folder, count) {
  const ability = (name) => ({ name, type: "ability", range: 2, power: { kind: "damage", base: 1 } });
  const entries = Array.from({ length: count }, (_, index) => ({
    name: `Creature ${index}`,
    type: "manifestation",
    tier: 1 + (index % 5),
    description: `One of many, and the ${index}th of them.`,
    items: [ability("Bite"), ability("Claw")],
  }));
  write(join(folder, "source/entries.yaml"), yaml.dump(entries));
  const { packs } = await readModule([join(folder, "source")], { id: "bench", title: "Bench", version: "1" });
  for (const document of packs.get("packs/actors")) {
    write(join(folder, "yaml", `${document._id}.yaml`), yaml.dump(document, { noRefs: true }));
    write(join(folder, "json", `${document._id}.json`), JSON.stringify(document));
  }
}

/** Each run has a process of its own, so that its memory is its own too. The sides take turns, since the machine's speed drifts. */
function measure(sides, folder) {
  const once = (side) =>
    JSON.parse(execFileSync(process.execPath, ["--import", "tsx", "test/bench/pack-once.js", side, folder]));
  const rounds = Array.from({ length: RUNS }, () => sides.map(once));
  const medianOf = (place, key) => median(rounds.map((round) => round[place][key]));
  return Object.fromEntries(
    sides.map((side, place) => [side, { ms: medianOf(place, "ms"), mb: medianOf(place, "mb") }]),
  );
}

/** Items with a picture each. Random bytes compress no better than a real picture does. */
function preparePictures(folder, megabytes) {
  const entries = Array.from({ length: PICTURES }, (_, index) => ({
    name: `Map ${index}`,
    type: "gear",
    img: `${index}.webp`,
  }));
  write(join(folder, "source/entries.yaml"), yaml.dump(entries));
  for (const { img } of entries) write(join(folder, "source", img), randomBytes((megabytes * 1e6) / PICTURES));
}

/** The results of each side, at each size. */
async function measureSizes(sizes, prepareIn, sides) {
  const results = [];
  for (const size of sizes)
    await inTemporaryFolder(async (folder) => {
      await prepareIn(folder, size);
      results.push({ size, ...measure(sides, folder) });
    });
  return results;
}

/** The peer is growth in proportion, so a ratio of 1 or more is no faster than that. */
function growthRows(what, [small, large]) {
  const times = large.size / small.size;
  return Object.entries({ time: "ms", memory: "mb" }).map(([name, key]) =>
    row(`pack ${times} times the ${what}, growth in ${name}`, large.ours[key] / small.ours[key], "times", times),
  );
}

export async function packRows() {
  const byEntries = await measureSizes([1000, 10_000], prepare, ["ours", "yaml", "json"]);
  const byPictures = await measureSizes([20, 200], preparePictures, ["ours"]);
  return [
    ...byEntries.flatMap(({ size, ours, yaml: peer, json }) => [
      row(`pack ${size} entries`, ours.ms, "ms", peer.ms),
      row(`pack ${size} entries, with JSON for the peer`, ours.ms, "ms", json.ms),
      row(`pack ${size} entries, memory`, ours.mb, "MB", peer.mb),
    ]),
    ...growthRows("entries", byEntries),
    ...byPictures.flatMap(({ size, ours }) => [
      row(`pack ${size} MB of pictures`, ours.ms, "ms"),
      row(`pack ${size} MB of pictures, memory`, ours.mb, "MB"),
    ]),
    ...growthRows("pictures' size", byPictures),
  ];
}
