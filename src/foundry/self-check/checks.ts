// Proves the system inside whatever Foundry it runs in. The report is in English, as it is meant for a bug report.
import manifest from "../../../system.json";
import { GAMES } from "../../content/games.ts";
import { SYSTEM } from "../../content/paths.ts";
import { same } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, apply, resultsOf } from "../cards/apply.ts";
import { keepingPrivate, selectedAudience } from "../cards/audience.ts";
import { type Card, cardOf } from "../cards/card.ts";
import { undo } from "../cards/receipts.ts";
import { ActorModel, type RawChoices } from "../models/actor-model.ts";
import { ItemModel } from "../models/item-model.ts";
import { explain } from "../text/notices.ts";

export interface Report {
  readonly passed: number;
  readonly failed: number;
  readonly text: string;
}

type Made = Actor.Implementation | Item.Implementation;

function insist(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

class SelfCheck {
  readonly lines: string[] = [];
  readonly #made = new Map<string, Made>();

  async check(name: string, work: () => unknown): Promise<void> {
    try {
      await work();
      this.lines.push(`ok    ${name}`);
    } catch (error) {
      this.lines.push(`FAIL  ${name}: ${error instanceof Refusal ? explain(error) : String(error)}`);
    }
  }

  async make(
    documentName: "Actor" | "Item",
    type: string,
    parent?: Actor.Implementation,
    system: object = {},
  ): Promise<Made> {
    const documents: { create(data: object, options: object): Promise<unknown> } = (
      documentName === "Actor" ? Actor : Item
    ).implementation;
    const made = await documents.create(
      { name: `Triptych self-check: ${type}`, type, system },
      parent ? { parent } : {},
    );
    insist(made instanceof Actor || made instanceof Item, "it was not created");
    if (!parent) this.#made.set(type, made);
    const model: unknown = made.system;
    insist(model instanceof ActorModel || model instanceof ItemModel, "it has no data model");
    return made;
  }

  actor(type: string): Actor.Implementation {
    const made = this.#made.get(type);
    insist(made instanceof Actor, `there is no ${type} to try it with`);
    return made;
  }

  async cleanUp(): Promise<void> {
    const ours = new Set([...this.#made.values()].map(({ uuid }) => uuid));
    const cards = game.messages.filter((message) => ours.has(cardOf(message)?.common.actor.uuid ?? ""));
    await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
    for (const made of this.#made.values()) await made.delete();
  }
}

async function openSheet({ sheet }: Made): Promise<void> {
  insist(sheet instanceof foundry.applications.api.ApplicationV2, "it has no sheet");
  try {
    await sheet.render({ force: true });
    const header = sheet.element.querySelector(".t-header");
    insist(header, "another sheet than Triptych's was drawn");
    insist(getComputedStyle(header).display === "flex", "the styles are not loaded");
    insist(!sheet.element.textContent.includes("TRIPTYCH."), "a translation is missing");
  } finally {
    await sheet.close({ animate: false });
  }
}

async function roll({ system }: Made, choices: RawChoices, rollClass?: string): Promise<Card> {
  insist(system instanceof ActorModel || system instanceof ItemModel, "it has no data model");
  const message = await system.roll({ targets: [], ...choices }, { dialog: false });
  const card = cardOf(message);
  insist(message && card, "no card was posted");
  insist(message.rolls[0]?.constructor.name === rollClass, `its roll did not come back as a ${rollClass}`);
  insist(same(message.whisper, [game.user.id]), "its card was not kept private");
  insist((await message.renderHTML()).querySelector(".t-card"), "its card was not drawn");
  return card;
}

/** Does a step, which must change the actor, and undoes it, which must change it back. */
async function reversible(actor: Actor.Implementation, step: () => Promise<Card | undefined>): Promise<void> {
  const before: unknown = actor.toObject().system;
  const card = await step();
  insist(card && !same(before, actor.toObject().system), "nothing changed");
  await undo(card);
  insist(same(before, actor.toObject().system), "undo did not restore it");
}

async function checkPlay(run: SelfCheck): Promise<void> {
  await run.check("roll a Challenge, spend Energy and undo", () =>
    reversible(run.actor("soulAgent"), () => roll(run.actor("soulAgent"), { white: 1 }, "ChallengeRoll")),
  );
  await run.check("apply a hit and undo", () =>
    reversible(run.actor("spirit"), async () => {
      const { uuid } = run.actor("spirit");
      const attack = await roll(run.actor("soulAgent"), { adder: 20, targets: [uuid] }, "ChallengeRoll");
      await apply(attack, ON_TARGET, uuid);
      return resultsOf(attack, ON_TARGET)[0];
    }),
  );
  await run.check("roll for a Hero, spend luck and undo", () =>
    reversible(run.actor("hero"), () => roll(run.actor("hero"), { luck: 1 }, "SwanRoll")),
  );
  await run.check("make a Power Roll", () => roll(run.actor("manifestation"), {}, "PowerRoll"));
  await run.check("use an Agent's item on a Manifestation and undo", () =>
    reversible(run.actor("manifestation"), async () => {
      const gear = await run.make("Item", "gear", run.actor("agent"), { effect: { kind: "condition" } });
      return resultsOf(await roll(gear, { targets: [run.actor("manifestation").uuid] }), ON_TARGET)[0];
    }),
  );
  await run.check("show a condition as a status", async () => {
    const actor = run.actor("manifestation");
    await actor.toggleStatusEffect("frozen", { active: true });
    insist(actor.statuses.has("frozen"), "the status is not there");
  });
  await run.check("link a player character's token", () =>
    insist(run.actor("hero").prototypeToken.actorLink, "it is not linked"),
  );
}

async function readPack(name: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM}.${name}`);
  insist(pack, "it is missing");
  const { length } = await pack.getDocuments();
  insist(length > 0 && length === pack.index.size, `${length} of its ${pack.index.size} entries could be read`);
}

/** Some hosts forbid a worker that starts from a Blob. */
async function playInLab(): Promise<void> {
  const [{ Experiment }, { sideAt }] = await Promise.all([
    import("../manifest/lab/experiment.ts"),
    import("../manifest/lab/lineup.ts"),
  ]);
  const side = await sideAt([game.packs.get(`${SYSTEM}.manifest-agents`)?.index.contents[0]?.uuid ?? ""], 1);
  const results = await new Experiment({ ruleset: 1, variants: {}, sides: [side, side] }, { battles: 2, seed: 1 })
    .results;
  insist(results?.battles === 2, "no battle was played");
}

export async function runChecks(): Promise<Report> {
  if (!game.user.isGM) throw new Error("Only a GM can run the self-check.");
  const run = new SelfCheck();
  await run.check("read the roll mode", selectedAudience);
  for (const documentName of ["Actor", "Item"] as const) {
    for (const type of Object.keys(manifest.documentTypes[documentName])) {
      await run.check(`make a ${type} and open its sheet`, async () => openSheet(await run.make(documentName, type)));
    }
  }
  await keepingPrivate(() => checkPlay(run));
  for (const { name } of manifest.packs) await run.check(`read the pack ${name}`, () => readPack(name));
  await run.check("play a battle in the Lab's worker", playInLab);
  await run.check("list the tours", () =>
    insist(
      GAMES.every((id) => game.tours.has(`${SYSTEM}.${id}`)),
      "one is missing",
    ),
  );
  await run.check("remove what was made", () => run.cleanUp());

  const failed = run.lines.filter((line) => line.startsWith("FAIL")).length;
  const passed = run.lines.length - failed;
  const heading = `Triptych ${game.system.version} on ${game.version}, ${navigator.userAgent}`;
  return { passed, failed, text: [heading, ...run.lines, `${passed} passed, ${failed} failed`].join("\n") };
}
