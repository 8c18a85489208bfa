import { addingChange } from "../../core/compat.ts";
import { effectNotes } from "../../core/effects/notes.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { assert } from "./run.ts";

/** Adds an effect to the first number that the actor offers, beside one that is wrong, and takes both away. */
export async function checkEffect(actor: Actor.Implementation): Promise<void> {
  const system: unknown = actor.system;
  assert(system instanceof ActorModel, "it has no data model");
  const [path = ""] = Object.keys(system.effectRanges);
  const read = (): number => Number(foundry.utils.getProperty(actor, `system.${path}`));
  const before = read();
  const effects = [`system.${path}`, "system.nowhere"].map((key) => ({ name: key, ...addingChange(key, 1) }));
  await actor.createEmbeddedDocuments("ActiveEffect", effects);
  try {
    assert(read() === before + 1, `${path} went from ${before} to ${read()}`);
    assert(effectNotes(system, [path]).length === 1, "it is not named as a source");
    assert(!("nowhere" in actor.system), "a change to a path that does not exist was applied");
  } finally {
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      actor.effects.map(({ id }) => id ?? ""),
    );
  }
  assert(read() === before, "it outlasted its removal");
}
