// The cards that turns post.
import { membersOf } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { diceToThrow } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { type Audience, audienceOfHidden } from "../../core/cards/audience.ts";
import type { Result } from "../../core/cards/card-type.ts";
import { type Posting, resultDraft, throwDice } from "../../core/cards/post.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import { type StoredText, t } from "../../core/text/translate.ts";
import { PowerRoll } from "../ability/power-roll.ts";
import { linesOf } from "../battle/events.ts";
import { Table, type TablePlay } from "../battle/table.ts";
import type { TeamDocuments, Teams } from "../battle/teams.ts";

/** Turns are the whole table's business, and a pool is never blind. */
export const PUBLIC: Audience = { whisper: [], blind: false };

/** A team that lies in wait is not given away by its turns. */
export function audienceOfTurn(holder: Actor.Implementation, battle: Battle): Audience {
  const team = [holder.uuid, ...membersOf(battle, holder.uuid).map(({ id }) => id)];
  return !holder.hasPlayerOwner && team.every((uuid) => refAt(uuid).hidden) ? audienceOfHidden(holder) : PUBLIC;
}

export function turnCard(
  holder: Actor.Implementation,
  played: TablePlay,
  about: "newTurn" | "pool" | "turnEnds",
): Posting {
  const wild = holder.type === "manifestation";
  const headline: StoredText = { key: `Result.${about}${wild ? "Wild" : ""}`, actors: { name: refOf(holder) } };
  const draft = resultDraft(
    { game: "manifest", parent: holder },
    { changes: played.changes, headline, lines: linesOf(played) },
  );
  return {
    ...draft,
    audience: audienceOfTurn(holder, played.state),
    ...(wild && { alias: t("Manifestation.wildOnes") }),
  };
}

export function fightOverResult(
  ended: readonly TeamDocuments[],
  teams: Teams,
  combat: Combat.Implementation | null = null,
): Result {
  const holders = ended.map(({ holder }) => holder.parent);
  return {
    changes: new Table(holders, { combat }, teams).playForEach("leaveFight"),
    headline: { key: "Result.fightOver" },
  };
}

/** Throws the pool that a command needs. Null if it needs none. */
export async function throwPool({ battle }: Table, command: Command): Promise<PowerRoll | null> {
  const dice = diceToThrow(battle, command);
  return dice.length > 0 ? throwDice(PowerRoll.pool(dice), PUBLIC) : null;
}

export function withFaces(command: Command, roll: PowerRoll | null): Command {
  return roll && "faces" in command ? { ...command, faces: roll.faces.map(({ face }) => face) } : command;
}
