import { waitUntilIdle } from "../core/activity.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { OPENING_WORLD, pageOptions, userId } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import { settings } from "../core/settings.ts";
import { WORLD_KEY } from "../database/log.ts";
import { syncFromLog } from "../database/server.ts";
import { cast, settings as demoSettings } from "../demo.json";
import { packs } from "../documents/packs.ts";
import { actors } from "../documents/world.ts";
import { createOpeningScene } from "../opening/fight.ts";

async function importActor({ name, owner }: (typeof cast)[number]): Promise<void> {
  const pack = packs.find(({ documentName, index }) => documentName === "Actor" && index.getName(name));
  const entry = pack?.index.getName(name);
  if (pack && entry)
    await actors.importFromCompendium(pack, entry._id, {
      ownership: { default: OWNERSHIP.LIMITED, [userId(owner)]: OWNERSHIP.OWNER },
    });
  else console.warn(`The demo world goes without "${name}", who is in no pack.`);
}

/** Fills the demo world or the opening one, once. The first tab to open it acts as the GM while it does so. */
export async function fillDemoWorld(): Promise<void> {
  if (!["demo", OPENING_WORLD].includes(pageOptions.world)) return;
  settings.register("sandbox", "filled", { scope: "world", type: Boolean, default: false });
  await navigator.locks.request(`${WORLD_KEY}:demo`, async () => {
    await syncFromLog();
    if (settings.get("sandbox", "filled")) return;
    const { user, delay } = pageOptions;
    Object.assign(pageOptions, { user: "gm", delay: 0 });
    await settings.set("sandbox", "filled", true);
    for (const [key, value] of Object.entries(demoSettings)) await settings.set(manifest.id, key, value);
    for (const member of cast) await importActor(member);
    await waitUntilIdle(syncFromLog);
    if (pageOptions.world === OPENING_WORLD) await createOpeningScene();
    Object.assign(pageOptions, { user, delay });
    for (const actor of actors) actor.reset();
  });
}
