import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { paintedTest as test } from "../fixture.js";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

function upload(tab, directory, name, options = { notify: false }) {
  return tab.run(
    ([target, own, base64, given]) => {
      const file = new File([Uint8Array.from(atob(base64), (letter) => letter.codePointAt(0))], own);
      return foundry.applications.apps.FilePicker.implementation.upload("data", target, file, {}, given);
    },
    [directory, name, PIXEL, options],
  );
}

/** Calls `browse` or `createDirectory`, and resolves to the result or to the reason for a refusal. */
function ask(tab, method, ...rest) {
  return tab.run(
    ([own, given]) =>
      foundry.applications.apps.FilePicker.implementation[own]("data", ...given).catch(({ message }) => message),
    [method, rest],
  );
}

function served(tab, path) {
  return tab.run(async (own) => {
    const { ok, status, headers } = await fetch(own);
    return ok ? headers.get("Content-Type") : status;
  }, path);
}

test("an upload is served to every tab of its browser, after a reload too, and to no other", async ({ open }) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  expect(await gm.run(() => [game.world.id, foundry.utils.getRoute("a/b.png")])).toEqual(["empty", "/vtt/a/b.png"]);
  expect(await ask(gm, "createDirectory", "worlds/empty/art/maps")).toMatch(/^ENOENT/);
  await ask(gm, "createDirectory", "worlds/empty/art");
  expect(await ask(gm, "createDirectory", "worlds/empty/art")).toMatch(/^EEXIST/);
  const { path } = await upload(gm, "worlds/empty/art", "café map.png");
  expect([path, await gm.notices()]).toEqual(["worlds/empty/art/caf%C3%A9%20map.png", []]);
  await upload(gm, "worlds/empty/art", "b.webp", {});
  expect(await gm.notices()).toEqual(["b.webp saved to worlds/empty/art/b.webp"]);

  await player.reload();
  const paths = [path, "worlds/empty/art/b.webp", "worlds/empty/art/c.jpg", "worlds/empty/%"];
  expect(await Promise.all(paths.map((each) => served(player, each)))).toEqual(["image/png", "image/webp", 404, 404]);
  expect(await ask(gm, "browse", "worlds/empty")).toMatchObject({ dirs: ["worlds/empty/art"], files: [] });
  expect(await ask(gm, "browse", "worlds/empty/art", { extensions: [".png"] })).toMatchObject({ files: [path] });
  const wild = async () => {
    const prototypeToken = { randomImg: true, texture: { src: "worlds/empty/art/*.webp" } };
    return (await Actor.create({ name: "Mob", type: "hero", prototypeToken })).getTokenImages();
  };
  expect(await gm.run(wild)).toEqual(["worlds/empty/art/b.webp"]);
  expect(await served(await (await open({ world: "empty" })).join("gm"), path)).toBe(404);
});

test("a refused upload resolves to false, and shows why", async ({ open }) => {
  const [gm, assistant, player] = await (await open({ world: "empty" })).seat("gm", "assistant", "player");
  const refusal = async (tab, ...where) => (await upload(tab, ...where)) === false && (await tab.notices()).join();
  expect(await refusal(gm, "worlds/empty/none", "a.png")).toContain("does not exist");
  expect(await refusal(gm, "worlds/empty", "a.zip")).toContain("extension");
  expect(await refusal(gm, "worlds/empty", "../a.png")).toContain("may not");
  expect(await refusal(gm, "systems/triptych", "a.png")).toContain("may not");
  for (const name of ["a.png", "a.png", "a.json"]) expect(await refusal(assistant, "worlds/empty", name)).toBe(false);
  expect(await refusal(gm, "worlds/empty", "a.json")).toContain("overwrite");

  await gm.run(() => game.settings.set("core", "permissions", { FILES_UPLOAD: [4] }));
  for (const tab of [assistant, player]) expect(await refusal(tab, "worlds/empty", "b.png")).toContain("permission");
  expect(await ask(assistant, "createDirectory", "worlds/empty/art")).toContain("may not");
  expect(await ask(player, "browse", "worlds/empty")).toContain("permission");
  await gm.run(() => sandbox.failWrites(({ documentName }) => documentName === "File"));
  expect(await refusal(gm, "worlds/empty", "b.png")).toContain("failed");
});

test("saveDataToFile keeps bytes as they are", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const download = gm.page.waitForEvent("download");
  await gm.run(() => foundry.utils.saveDataToFile(new Uint8Array([0, 200, 255]), "application/zip", "a.zip"));
  expect([...readFileSync(await (await download).path())]).toEqual([0, 200, 255]);
});

test("a journal draws an uploaded picture, and a missing one is a fault", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const { path } = await upload(gm, "worlds/empty", "map.png");
  await gm.run(async (src) => {
    const pages = [
      { name: "Map", type: "image", src, image: { caption: "The vault" } },
      { name: "Lost", type: "image", src: "worlds/empty/lost.png" },
      { name: "Rules", type: "pdf", src: "worlds/empty/rules.pdf" },
    ];
    await JournalEntry.create({ name: "Plan", pages }, { renderSheet: true });
  }, path);
  await expect.poll(() => gm.page.getByAltText("Map").evaluate(({ naturalWidth }) => naturalWidth)).toBe(1);
  expect(await gm.page.locator("figcaption").innerText()).toBe("The vault");
  await expect.poll(() => gm.run(() => sandbox.faults)).toEqual([expect.stringMatching(/^Not found.*lost.png$/)]);
  await gm.run(() => sandbox.faults.splice(0));
});
