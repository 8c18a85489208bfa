// What a GM does to publish and to import, and a world with something to publish.
import { readFileSync } from "node:fs";
import { text } from "./fixture.js";

/** Runs in the page. Makes a small adventure with a map, a portrait and a handout, as a GM would have it. */
export async function prepareCauseway() {
  const picker = foundry.applications.apps.FilePicker.implementation;
  const art = `worlds/${game.world.id}/my art`;
  await picker.createDirectory("data", art);
  const picture = async (name, colour) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${colour}"/></svg>`;
    return (await picker.upload("data", art, new File([svg], name), {}, { notify: false })).path;
  };
  const [map, portrait, letter] = [
    await picture("The Causeway.svg", "tan"),
    await picture("señora.svg", "teal"),
    await picture("letter.svg", "ivory"),
  ];
  const make = (kind, data) => kind.implementation.create(data);
  const ability = (name, system) => ({ name, type: "ability", system });

  await game.settings.set("triptych", "houseRules", { moves: 5, conditions: [{ name: "Soaked", noMoving: true }] });
  await game.triptych.counters.add("world", { name: "The Tide", max: 6, steps: [{ at: 3, label: "Ankles" }] });
  const folder = await make(Folder, { name: "Causeway", type: "Actor", color: "#336699" });
  const eel = await make(Actor, {
    name: "Mud Eel",
    type: "manifestation",
    img: portrait,
    folder: folder.id,
    prototypeToken: { texture: { src: portrait }, light: { dim: 2 } },
    system: { emotion: "grief", tier: 2, bond: 3, description: `<p>It waits. <img src="${portrait}"></p>` },
    items: [
      ability("Nip", { power: { kind: "damage", base: 1, perPoint: 0 } }),
      ability("Splash", { power: { kind: "condition", condition: "soaked", base: 1, perPoint: 0 } }),
    ],
  });
  const hound = await make(Actor, {
    name: "Lamp Dog",
    type: "manifestation",
    prototypeToken: { actorLink: true, disposition: 1 },
    system: { tier: 2, bond: 3 },
    items: [ability("Bite", { power: { kind: "damage", base: 6, perPoint: 0 } })],
  });
  const agent = await make(Actor, {
    name: "Agent Reed",
    type: "agent",
    prototypeToken: { disposition: 1 },
    system: { team: [hound.uuid] },
  });
  const table = await make(RollTable, {
    name: "Flotsam",
    formula: "1d2",
    results: [
      { description: "<p>A boot.</p>", range: [1, 1] },
      { type: "document", name: "Mud Eel", documentUuid: eel.uuid, range: [2, 2] },
    ],
  });
  const handouts = await make(JournalEntry, {
    name: "Handouts",
    pages: [{ name: "The letter", type: "image", src: letter, image: { caption: "Water-stained" } }],
  });
  const links = [eel, table, handouts.pages.contents[0]].map(({ uuid, name }) => `@UUID[${uuid}]{${name}}`);
  const story = await make(JournalEntry, {
    name: "The Causeway",
    pages: [{ name: "Low water", type: "text", text: { content: `<p>Use ${links.join(", ")}.</p>` } }],
  });

  const onLevel = game.release.generation >= 14;
  const scene = await make(Scene, {
    name: "Causeway at Dusk",
    width: 800,
    height: 500,
    padding: 0,
    tokenVision: false,
    ...(onLevel
      ? { levels: [{ _id: "defaultLevel0000", name: "Ground", background: { src: map } }] }
      : { background: { src: map } }),
    walls: [{ c: [0, 400, 800, 400], door: 1 }],
    tiles: [{ x: onLevel ? 650 : 600, y: onLevel ? 50 : 0, width: 100, height: 100, texture: { src: letter } }],
    lights: [{ x: 100, y: 100, config: { dim: 4, color: "#ffcc66" } }],
    notes: [{ x: 50, y: 50, entryId: story.id }],
  });
  const tokens = [agent, hound, eel].map((actor, place) => actor.getTokenDocument({ x: 100 + place * 100, y: 100 }));
  await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(tokens)).map((token) => token.toObject()),
  );
}

export async function downloadOf(gm, act) {
  const [download] = await Promise.all([gm.page.waitForEvent("download"), act()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer: readFileSync(path) };
}

export async function openPublish(gm) {
  await gm.closeWindows();
  await gm.press(gm.page.locator("#packs"), "Publish a module");
  await gm.dialog.locator(".t-tree").waitFor();
}

export function tick(gm, name) {
  return gm.click(gm.dialog.getByRole("checkbox", { name, exact: true }));
}

/** Goes on from Publish's first page, and resolves to what its review says. */
export async function review(gm) {
  await gm.submit();
  await gm.dialog.getByRole("button", { name: /^Download/ }).waitFor();
  return text(gm.dialog);
}

/** Leaves the dialog open on what the import would do, and resolves to its text. */
export async function offer(gm, file) {
  await gm.closeWindows();
  await gm.press(gm.page.locator("#packs"), "Import for Triptych");
  await gm.dialog.locator("[type=file]").setInputFiles(file);
  await gm.submit();
  return preview(gm);
}

export async function preview(gm) {
  await gm.dialog.locator(".t-heading, .t-readout").first().waitFor();
  return text(gm.dialog);
}

/** Agrees to the preview, and resolves to the notice that ends the import. */
export async function confirm(gm) {
  await gm.notices();
  await gm.submit();
  const hasEnded = () => sandbox.notices.some(({ text: said }) => !said.startsWith("Uploading"));
  await gm.page.waitForFunction(hasEnded, null, { polling: 20 });
  await gm.world.settled(gm);
  return (await gm.notices()).at(-1);
}
