import type { Fields } from "../../content/fields.ts";
import { SYSTEM } from "../../content/paths.ts";
import { same, valueAt } from "../../rules/changes.ts";
import { resultsOf } from "../core/cards/follow-ups.ts";
import { syncMarkers } from "../core/effects/statuses.ts";
import { WorkerJobs } from "../shared/lab/worker-run.ts";
import { assert, checkUndo, rollAndCheck, SelfCheckRun } from "../shared/self-check/run.ts";
import { checkMap } from "./battle/self-check.ts";
import { sideAt } from "./lab/lineup.ts";
import { listStatuses } from "./rules/conditions.ts";

/** Some hosts forbid a worker that starts from a Blob. */
async function playInLab(): Promise<void> {
  const rules = { ruleset: 1, houseRules: {} } as const;
  const side = await sideAt([game.packs.get(`${SYSTEM}.manifest-agents`)?.index.contents[0]?.uuid ?? ""], rules);
  const matchup = { ...rules, sides: [side, side] } as const;
  const totals = await new WorkerJobs().run(({ playBatch }) => playBatch({ matchup, seed: 1, from: 0, below: 2 }));
  assert(totals?.battles === 2, "no battle was played");
}

export async function checkManifest(run: SelfCheckRun): Promise<void> {
  await run.check("make a Power Roll", () => rollAndCheck(run.actor("manifestation"), {}, "PowerRoll"));
  await run.check("use an Agent's item on a Manifestation and undo", () =>
    checkUndo(run.actor("manifestation"), async () => {
      const gear = await run.make("Item", "gear", run.actor("agent"), { effect: { kind: "condition" } });
      return resultsOf(await rollAndCheck(gear, { targets: [run.actor("manifestation").uuid] }))[0];
    }),
  );
  await run.check("show a condition as a status", async () => {
    const actor = run.actor("manifestation");
    await actor.toggleStatusEffect("frozen", { active: true });
    assert(actor.statuses.has("frozen"), "the status is not there");
  });
  await run.check("take a condition from a status", async () => {
    const actor = run.actor("manifestation");
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Giddy", statuses: ["giddy"] }]);
    await syncMarkers(actor);
    assert(valueAt(actor.system, "conditions.giddy") === 1, "the condition is not there");
  });
  await run.check("store a condition under a new key", async () => {
    const [actor, system]: [Actor.Implementation, Fields] = [
      run.actor("manifestation"),
      { conditions: { selfcheck: 2 } },
    ];
    await actor.update({ system });
    const levels = ["selfcheck", "giddy"].map((id) => valueAt(actor.system, `conditions.${id}`));
    assert(same(levels, [2, 1]), "it was lost, or took the place of the others");
  });
  await run.check("list the conditions' statuses again", () => {
    const { length } = CONFIG.statusEffects;
    listStatuses();
    assert(CONFIG.statusEffects.length === length, "the list of statuses has changed");
  });
  await run.check("find the turn bar's place above the hotbar", () =>
    assert(document.getElementById("ui-bottom"), "the page has no #ui-bottom"),
  );
  await checkMap(run);
  await run.check("find the place for the program's controls on the tracker", () =>
    assert(ui.combat?.element.querySelector(".combat-tracker-header"), "the tracker has no header"),
  );
  await run.check("play a battle in the Lab's worker", playInLab);
}
