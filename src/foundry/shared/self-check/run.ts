// What a game's part of the self-check works with. Its text is in English, as it is meant for a bug report.
import type { Fields } from "../../../content/fields.ts";
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { Card, cardOf } from "../../core/cards/card.ts";
import { undo } from "../../core/cards/receipts.ts";
import { linesOf } from "../../core/cards/text.ts";
import type { RawChoices } from "../../core/choices.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { explainRefusal } from "../../core/text/notices.ts";

export type ActorOrItem = Actor.Implementation | Item.Implementation;

/** Starts the name of all that the self-check makes, so that a later run can remove what an interrupted one left. */
const PREFIX = "Triptych self-check: ";

export function assert(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

/** One run of the self-check: its lines so far, and the documents that it has made. */
export class SelfCheckRun {
  readonly lines: string[] = [];
  readonly #made = new Map<string, ActorOrItem>();

  async check(name: string, work: () => unknown): Promise<void> {
    try {
      await work();
      this.lines.push(`ok    ${name}`);
    } catch (error) {
      this.lines.push(`FAIL  ${name}: ${error instanceof Refusal ? explainRefusal(error) : String(error)}`);
    }
  }

  skip(name: string, reason: string): void {
    this.lines.push(`skip  ${name}: ${reason}`);
  }

  /** A scene that no player sees. */
  async makeScene(data: Fields): Promise<Scene.Implementation> {
    const unseen = {
      _id: null,
      folder: null,
      active: false,
      navigation: false,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    };
    const scene = await Scene.implementation.create({ ...data, ...unseen, name: `${PREFIX}scene` });
    assert(scene, "it was not created");
    return scene;
  }

  async make(
    documentName: "Actor" | "Item",
    type: string,
    parent?: Actor.Implementation,
    system: Fields = {},
  ): Promise<ActorOrItem> {
    const documents: { create(data: object, options: object): Promise<unknown> } = (
      documentName === "Actor" ? Actor : Item
    ).implementation;
    const made = await documents.create({ name: PREFIX + type, type, system }, parent ? { parent } : {});
    assert(made instanceof Actor || made instanceof Item, "it was not created");
    if (!parent) this.#made.set(type, made);
    const model: unknown = made.system;
    assert(model instanceof ActorModel || model instanceof ItemModel, "it has no data model");
    return made;
  }

  actor(type: string): Actor.Implementation {
    const made = this.#made.get(type);
    assert(made instanceof Actor, `there is no ${type} to try it with`);
    return made;
  }
}

/** Removes all that this run, or an earlier one, has made. */
export async function cleanUp(): Promise<void> {
  const cards = game.messages.filter((message) => cardOf(message)?.common.actor.name.startsWith(PREFIX) ?? false);
  await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
  for (const made of [...game.scenes, ...game.actors, ...game.items])
    if (made.name.startsWith(PREFIX)) await made.delete();
}

async function isShownToModules(message: ChatMessage.Implementation): Promise<boolean> {
  let isShown = false;
  const hook = Hooks.on("renderChatMessageHTML", (drawn, element) => {
    if (drawn === message) isShown = element.querySelector(".t-card") !== null;
  });
  await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
  return isShown;
}

/** Rolls with no dialog, and checks the card that is posted. */
export async function rollAndCheck({ system }: ActorOrItem, choices: RawChoices, rollClass?: string): Promise<Card> {
  assert(system instanceof ActorModel || system instanceof ItemModel, "it has no data model");
  const message = await system.roll({ targets: [], ...choices }, { dialog: false });
  const card = cardOf(message);
  assert(message && card, "no card was posted");
  assert(message.rolls[0]?.constructor.name === rollClass, `its roll did not come back as a ${rollClass}`);
  assert(same(message.whisper, [game.user.id]), "its card was not kept private");
  assert(await isShownToModules(message), "its card was not there in renderChatMessageHTML");
  assert(message.export().includes(linesOf(card).join("\n")), "its card was not exported");
  return card;
}

/** Does a step, which must change the actor, and undoes it, which must change it back. */
export async function checkUndo(actor: Actor.Implementation, step: () => Promise<Card | undefined>): Promise<void> {
  const before: unknown = actor.toObject().system;
  const card = await step();
  assert(card && !same(before, actor.toObject().system), "nothing changed");
  await undo(card);
  assert(same(before, actor.toObject().system), "undo did not restore it");
}
