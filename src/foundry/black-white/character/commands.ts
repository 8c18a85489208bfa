// The commands of a character's sheet that leave nothing to choose.
import { refOf } from "../../core/documents/names.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { runAction } from "../../core/run-roll.ts";
import { playAtTable } from "../encounter/play.ts";
import type { CharacterModel } from "./model.ts";

export type CardCommand = "meditate" | "helpSpirit" | "endScene" | "regain" | "cleanse" | "takePaper" | "returnPaper";

export function postCommand(character: CharacterModel, kind: CardCommand): RollResult {
  const { parent: actor } = character;
  return runAction(character, () => ({
    ...playAtTable({ kind, who: actor.uuid }),
    headline: { key: `Result.${kind}`, actors: { name: refOf(actor) } },
  }));
}

/** Healing has no card. */
export function heal({ parent: { uuid: who } }: CharacterModel): Promise<void> {
  return withWriteLock(() => writeWithoutCard(playAtTable({ kind: "heal", who }).changes));
}
