import { readdirSync, symlinkSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { named, run, workshop } from "./modules.js";

const { folderOf, pack, unpack } = workshop();
const gear = (img, index = 0) => ({ name: `Thing ${index}`, type: "gear", img });
const imagesOf = ({ items }) =>
  items.toSorted((one, other) => one.name.localeCompare(other.name)).map(({ img }) => img);

test("a picture that cannot be found is named, with the entry and the line that want it", async () => {
  const source = "- name: Rope\n  type: gear\n  img: rope.png\n  description: '![](knot.webp)'\n";
  expect(
    (await pack(folderOf({ "a.yaml": source, "Story/a.md": "# A", "Story/b.md": "![](b.jpg)" }))).warnings,
  ).toEqual([
    "a.yaml:3: img: Rope wants a picture that cannot be found: rope.png",
    "a.yaml:4: description: Rope wants a picture that cannot be found: knot.webp",
    "Story/b.md: Story wants a picture that cannot be found: b.jpg",
  ]);
});

test("pictures of Foundry, the system, another module and the web stay links", async () => {
  const links = [
    "icons/svg/mystery-man.svg",
    "systems/triptych/icons/paper/hoodie.svg",
    "modules/other/art/a b.webp",
    "https://example.invalid/a.png?size=2",
    "data:image/png;base64,AAAA",
  ];
  const { packs, pictures, warnings } = await pack(folderOf({ "a.yaml": links.map(gear) }));
  expect([imagesOf(packs), pictures, warnings]).toEqual([links, {}, []]);
});

test("nothing outside the source folder is copied or read, and its path is not published", async () => {
  const outside = folderOf({ "secret.png": "secret", "more.yaml": gear("secret.png", 9) });
  const paths = [
    `../${basename(outside)}/secret.png`,
    `%2E%2E/${basename(outside)}/secret.png`,
    `icons/../../${basename(outside)}/secret.png`,
    `..\\${basename(outside)}\\secret.png`,
    join(outside, "secret.png"),
    "C:\\Users\\me\\secret.png",
    `file://${outside}/secret.png`,
    "link.png",
    "linked/secret.png",
  ];
  const source = folderOf({ "a.yaml": paths.map(gear) });
  symlinkSync(join(outside, "secret.png"), join(source, "link.png"));
  symlinkSync(outside, join(source, "linked"));
  const { packs, pictures, warnings } = await pack(source);
  expect([pictures, packs.items.length, JSON.stringify(packs).includes("secret")]).toEqual([{}, paths.length, false]);
  expect(warnings.filter((line) => line.includes("from outside the source folder"))).toHaveLength(paths.length);
});

test("pictures whose names clash, or that an address must escape, each keep their own bytes", async () => {
  const names = [
    "a b.png",
    "a-b.png",
    "A_B.PNG",
    "100%.png",
    "No. #1.png",
    "CON.png",
    "地図.png",
    "x/a b.png",
    "a%20c.png",
  ];
  const files = Object.fromEntries(names.map((name) => [name, name]));
  const source = folderOf({ ...files, ["é.png".normalize("NFD")]: "é.png", "a.yaml": [...names, "é.png"].map(gear) });
  const first = await pack(source);
  const bytesAt = (address) => first.pictures[decodeURI(address).replace("modules/mine/pictures/", "")];
  expect([imagesOf(first.packs).map(bytesAt), first.warnings]).toEqual([[...names, "é.png"], []]);
  const second = await pack((await unpack(first.zip)).folder);
  expect([second.packs, second.pictures]).toEqual([first.packs, first.pictures]);
});

test("a picture is found beside the file that names it, and two source folders may use one name", async () => {
  const one = folderOf({
    "deep/a.yaml": gear("a.png", 0),
    "deep/a.png": "beside",
    "a.png": "top",
    "b.yaml": gear("a.png", 1),
  });
  const { packs, pictures } = await pack(one, folderOf({ "c.yaml": gear("a.png", 2), "a.png": "other" }));
  expect(imagesOf(packs).map((img) => pictures[img.replace("modules/mine/pictures/", "")])).toEqual([
    "beside",
    "top",
    "other",
  ]);
});

test("an SVG with a script is left out and named, as a file or written into its address", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>';
  const images = [
    "a.svg",
    "b.SVG?v=2",
    `data:image/svg+xml;base64,${btoa(svg)}`,
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  ];
  const entries = [
    ...images.map(gear),
    {
      name: "Thing 9",
      type: "gear",
      description: `<p><img src=" DATA:image/svg+xml;base64,${btoa(svg)}"></p>`.replace(" DATA", "data"),
    },
  ];
  const { packs, pictures, warnings } = await pack(folderOf({ "a.yaml": entries, "a.svg": svg, "b.SVG": svg }));
  expect(warnings).toEqual(entries.map(({ name }) => expect.stringContaining(`${name} wants an SVG that is damaged`)));
  expect([pictures, named(packs.items, "Thing 9").system.description]).toEqual([{}, "<p><img></p>"]);
  expect(imagesOf(packs).filter((img) => !img.startsWith("systems/triptych/"))).toEqual([]);
});

test("an editor's SVG is copied byte for byte", async () => {
  const svg = Buffer.from(
    '<?xml version="1.0" encoding="iso-8859-1"?>\r\n<svg xmlns="http://www.w3.org/2000/svg"><title>Río</title></svg>\r\n',
    "latin1",
  );
  const { files } = await pack(folderOf({ "a.yaml": gear("a.svg"), "a.svg": svg }));
  expect(Buffer.from(files.get("pictures/a.svg"))).toEqual(svg);
});

test("past 500 MB, pictures and zips are refused before they are read", async () => {
  const source = folderOf({ "a.yaml": ["a.png", "b.png"].map(gear), "a.png": "", "b.png": "", "big.zip": "" });
  // Sparse files. The zip is larger than Node can read at once, so only a look at its size gives this message.
  for (const [name, size] of Object.entries({ "a.png": 250e6, "b.png": 251e6, "big.zip": 3e9 }))
    truncateSync(join(source, name), size);
  const out = folderOf();
  const refusals = [
    await run("pack", source, "--id", "mine", "--out", out),
    await run("unpack", join(source, "big.zip"), "--out", out),
    await run("install", join(source, "big.zip"), "--data", out),
  ];
  expect(refusals.map(({ error }) => error)).toEqual(Array(3).fill(expect.stringContaining("limit of 500 MB")));
  expect(readdirSync(out)).toEqual([]);
});
