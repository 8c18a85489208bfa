// Builds worlds of different sizes that hold the same fight. The filler is copied from what the system itself stored.
import { setStage } from "../browser/manifest-cast.js";
import { World } from "../browser/world.js";

/** No network delay, so that only work is timed, and a chat log as short as the one that Foundry keeps drawn. */
const QUERY = { world: "benchmark", delay: 0, chat: 100 };

/** Wild tokens stand in rows of this many, below the Agents' teams. */
const WILD_COLUMNS = 12;
const FIRST_WILD_ROW = 7;

export const JAB = { roller: "Rage", choices: { ability: "Jab", targets: ["Dread"] }, faces: [3, 3, 3] };
export const ATTACK = { roller: "Kuro", choices: { quality: "offensive", targets: ["Ishi"] }, faces: [6, 6, 2] };

/** Resolves to a saved world with ten actors from the three games, and two rolls with their results. */
export async function playSampleWorld(browser, url) {
  const world = await World.open(browser, url, QUERY);
  const gm = await world.join("gm");
  await setStage(gm);
  await gm.create({ name: "Stray", type: "manifestation", items: ["Cold Stare"], system: { tier: 2, bond: 2 } });
  for (const name of ["Kuro", "Ishi"])
    await gm.create({ name, type: "soulAgent", items: ["Kendo"], system: { qualities: { offensive: 2 } } });
  await gm.create({ name: "Widow", type: "spirit", items: ["Lure"] });
  await gm.create({ name: "Yaretzi", type: "hero" });
  for (const { roller, choices, faces } of [JAB, ATTACK])
    await gm.press(gm.card(await gm.roll(roller, choices, faces)), "Apply");
  await gm.edit("Ishi", { wounds: 0 });
  await gm.edit("Dread", { lp: { value: 9 } });
  const saved = await gm.run(() => sandbox.saveWorld());
  await world.profile.close();
  return saved;
}

/** Pads a list with copies of itself. Each copy has new ids, and refers to its own members where the original did. */
function padWithCopies(documents, size) {
  const json = JSON.stringify(documents);
  const ids = new RegExp(documents.map(({ _id }) => _id).join("|"), "g");
  const padded = [...documents];
  for (let copy = 1; padded.length < size; copy++) {
    const withNewIds = json.replaceAll(ids, (id) => id.slice(0, 10) + String(copy).padStart(6, "0"));
    for (const data of JSON.parse(withNewIds))
      padded.push(data.name ? { ...data, name: `${data.name} ${copy}` } : data);
  }
  return padded.slice(0, size);
}

/** Resolves to the GM's tab on a padded copy of the sample, where two Agents and some wild tokens are in combat. */
export async function openFight(browser, url, sample, { actors, cards, wildTokens }) {
  const gm = await (await World.open(browser, url, QUERY)).join("gm");
  await gm.loadWorld({
    ...sample,
    actors: padWithCopies(sample.actors, actors),
    messages: padWithCopies(sample.messages, cards),
  });
  const wild = [];
  for (let index = 0; index < wildTokens; index++)
    wild.push(await gm.place("Stray", index % WILD_COLUMNS, FIRST_WILD_ROW + Math.floor(index / WILD_COLUMNS)));
  await gm.fight("Ada", "Bex", ...wild);
  return gm;
}
