// Checks the compendiums as this Foundry has migrated them.
import systemJson from "../../../../system.json";
import { groupsIn } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { pictureOf } from "../../core/compat.ts";
import { assert, type SelfCheckRun } from "./run.ts";

/** Imports a copy, since the Adventure itself would overwrite the GM's own import of it. */
async function checkScenes(run: SelfCheckRun, adventure: Adventure.Implementation): Promise<void> {
  for (const data of groupsIn(adventure.toObject().scenes)) {
    await run.check(`import the scene ${String(data.name)} with its picture`, async () => {
      const scene = await run.makeScene({ ...data, tokens: [] });
      const picture = pictureOf(scene);
      assert(picture, "it has no picture");
      assert((await fetch(picture)).ok, `${picture} was not found`);
      assert(scene.walls.size === groupsIn(data.walls).length, "some of its walls are missing");
    });
  }
}

export async function checkPacks(run: SelfCheckRun): Promise<void> {
  for (const { name } of systemJson.packs) {
    let entries: readonly unknown[] = [];
    await run.check(`read the pack ${name}`, async () => {
      const pack = game.packs.get(`${SYSTEM}.${name}`);
      assert(pack, "it is missing");
      entries = await pack.getDocuments();
      const { length } = entries;
      assert(length > 0 && length === pack.index.size, `${length} of its ${pack.index.size} entries could be read`);
    });
    for (const entry of entries) if (entry instanceof Adventure) await checkScenes(run, entry);
  }
}
