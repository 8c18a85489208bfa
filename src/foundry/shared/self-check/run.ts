// What a game's part of the self-check works with. Its text is in English, as it is meant for a bug report.
import type { Fields } from "../../../content/fields.ts";
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { Card, cardOf } from "../../core/cards/card.ts";
import { undo } from "../../core/cards/receipts.ts";
import type { RawChoices } from "../../core/choices.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { explainRefusal } from "../../core/text/notices.ts";

export type ActorOrItem = Actor.Implementation | Item.Implementation;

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

  async make(
    documentName: "Actor" | "Item",
    type: string,
    parent?: Actor.Implementation,
    system: Fields = {},
  ): Promise<ActorOrItem> {
    const documents: { create(data: object, options: object): Promise<unknown> } = (
      documentName === "Actor" ? Actor : Item
    ).implementation;
    const made = await documents.create(
      { name: `Triptych self-check: ${type}`, type, system },
      parent ? { parent } : {},
    );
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

  async cleanUp(): Promise<void> {
    const ours = new Set([...this.#made.values()].map(({ uuid }) => uuid));
    const cards = game.messages.filter((message) => ours.has(cardOf(message)?.common.actor.uuid ?? ""));
    await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
    for (const made of this.#made.values()) await made.delete();
  }
}

/** Rolls with no dialog, and checks the card that is posted. */
export async function rollAndCheck({ system }: ActorOrItem, choices: RawChoices, rollClass?: string): Promise<Card> {
  assert(system instanceof ActorModel || system instanceof ItemModel, "it has no data model");
  const message = await system.roll({ targets: [], ...choices }, { dialog: false });
  const card = cardOf(message);
  assert(message && card, "no card was posted");
  assert(message.rolls[0]?.constructor.name === rollClass, `its roll did not come back as a ${rollClass}`);
  assert(same(message.whisper, [game.user.id]), "its card was not kept private");
  assert((await message.renderHTML()).querySelector(".t-card"), "its card was not drawn");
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
