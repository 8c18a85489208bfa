import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { serve } from "../../sandbox/server.ts";
import { addressesOf } from "../../scripts/build/addresses.ts";
import { describeModels } from "../../scripts/models.ts";
import { ZIP } from "../../src/cli/files.ts";

const zip = unzipSync(readFileSync(ZIP));
const files = Object.keys(zip);
const read = (file) => strFromU8(zip[file]);
const manifest = JSON.parse(read("system.json"));
const named = [
  ...manifest.esmodules,
  ...manifest.styles,
  ...manifest.languages.map(({ path }) => path),
  manifest.license,
];

test("the zip has every path that the manifest or the styles name", () => {
  const fonts = read("triptych.css").match(/fonts\/[\w.-]+/g);
  expect(files).toEqual(
    expect.arrayContaining([...named, ...fonts, ...manifest.packs.map(({ path }) => `${path}/CURRENT`)]),
  );
  expect(manifest).toMatchObject({ id: "triptych", version });
});

test("the zip has each picture that the manifest says is framed, square and in every frame", () => {
  const { tokens } = manifest.flags.triptych;
  const folders = ["icons", "tokens/friendly", "tokens/hostile", "tokens/neutral"];
  expect(tokens).toEqual(expect.arrayContaining(["dossier/spy", "anger/wolf-head", "slate/polar-star"]));
  expect(
    tokens.flatMap((name) => folders.map((folder) => `${folder}/${name}.svg`)).filter((file) => !zip[file]),
  ).toEqual([]);
});

test("the zip has no file that a GM does not need", () => {
  const needed = [
    /^(system\.json|(CREDITS|LIBRARIES)\.md)$/,
    /^chunks\/[\w.-]+\.js$/,
    /^starters\/[\w-]+\.csv$/,
    /^templates\/.+\.hbs$/,
    /^(icons|maps)\/.+\.svg$/,
    /^tokens\/(friendly|hostile|neutral)\/.+\.svg$/,
    /^fonts\/[\w-]+(\.woff2|-LICENSE\.txt)$/,
    /^packs\/[\w-]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/,
  ];
  expect(files.filter((file) => !named.includes(file) && !needed.some((pattern) => pattern.test(file)))).toEqual([]);
});

test("the served manifest's download address gives the release zip", async () => {
  const server = await serve({ zip: ZIP, port: 0 });
  onTestFinished(() => server.close());
  const { download } = await (await fetch(new URL("/system.json", server.url))).json();
  expect(Buffer.from(await (await fetch(download)).arrayBuffer()).equals(readFileSync(ZIP))).toBe(true);
});

test("template.json and the JSON Schema are what the data models give (npm run generate)", async () => {
  for (const [path, content] of Object.entries(await describeModels())) {
    expect(JSON.parse(readFileSync(path, "utf8"))).toEqual(content);
  }
});

test("the zip is at most 3 MB, and has the licences of its fonts, icons and libraries", () => {
  const families = new Set(files.flatMap((file) => file.match(/^fonts\/([\w-]+)-latin/)?.[1] ?? []));
  expect(readFileSync(ZIP).length).toBeLessThanOrEqual(3e6);
  expect(
    [...families].map((family) => /Open Font License|Apache License/i.test(read(`fonts/${family}-LICENSE.txt`))),
  ).toEqual(Array(4).fill(true));
  expect(read("CREDITS.md")).toContain("https://creativecommons.org/licenses/by/3.0/");
  expect(read("LIBRARIES.md")).toContain("comlink");
});

test("a release's addresses come from its repository and tag, and a plain build invents none", () => {
  const workflow = { GITHUB_SERVER_URL: "https://git.test", GITHUB_REPOSITORY: "a/b", GITHUB_REF_NAME: "v1.2.3" };
  expect(addressesOf(workflow, "1.2.3")).toMatchObject({
    manifest: "https://git.test/a/b/releases/latest/download/system.json",
    download: "https://git.test/a/b/releases/download/v1.2.3/triptych.zip",
  });
  expect(() => addressesOf(workflow, "1.2.4")).toThrow("tag it v1.2.4");
  expect(() => addressesOf({}, "1.2.3")).toThrow("GITHUB_REPOSITORY");
  expect(read("system.json")).not.toContain("http");
});

test("the manifest leaves out the early builds of v13, which draw a card twice", () => {
  expect(manifest.compatibility.minimum).toBe("13.351");
});
