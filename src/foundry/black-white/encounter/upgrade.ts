// Format 1 kept defences and Fortress only on their cards, and worked each character's turn out from the tracker's order.
import type { Character } from "../../../rules/black-white/character.ts";
import { withDefence } from "../../../rules/black-white/defences.ts";
import { momentOf } from "../../../rules/black-white/turn.ts";
import { valueAt } from "../../../rules/changes.ts";
import { cardOfClass } from "../../core/cards/card.ts";
import { appliedTo } from "../../core/cards/follow-ups.ts";
import { extendReceipt } from "../../core/cards/receipts.ts";
import { modelAt, modelsOf } from "../../core/documents/lookup.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { mayWrite, writeWithoutCard } from "../../core/documents/writer.ts";
import { latest } from "../../core/models/latest.ts";
import { ChallengeCard, secrecyOf } from "../challenge/card-model.ts";
import { CharacterModel } from "../character/model.ts";
import { playAtTable } from "./play.ts";
import { fightIn, readEncounter } from "./table.ts";

/** A turn in format 1 began as the tracker came to the character's place. */
function roundAtPlace(combat: Combat.Implementation, who: string, round: number, turn: number): number {
  return combat.turns.findIndex(({ actor }) => actor?.uuid === who) <= turn ? round : round - 1;
}

async function startTurnsReached(combat: Combat.Implementation): Promise<void> {
  const fight = fightIn(combat);
  for (const who of fight.order) {
    const round = roundAtPlace(combat, who, combat.round, combat.turn ?? 0);
    if (round > 0)
      await writeWithoutCard(playAtTable({ kind: "startTurn", who, round }, readEncounter([who], null, fight)).changes);
  }
}

/** The round and the place that the tracker was at when a card of format 1 was rolled. */
function trackerOf({ time }: ChallengeCard): { combat: Combat.Implementation; round: number; turn: number } | null {
  const [id = "", round, turn] = String(valueAt(time, "format1Moment")).split(".");
  const combat = game.combats.get(id);
  return combat ? { combat, round: Number(round), turn: Number(turn) } : null;
}

/** An attack now knows which turn each of its possible targets was in. */
async function timeAttack(card: ChallengeCard): Promise<void> {
  const then = trackerOf(card);
  if (!then || card.time?.turns.length !== 1 || appliedTo(card).length >= card.targetLimit) return;
  const { key: fight, order } = fightIn(then.combat);
  const turns = order.map((who) => ({ who, round: roundAtPlace(then.combat, who, then.round, then.turn) }));
  await card.parent.update({ system: { time: { fight, turns } } }, { diff: false });
}

/** The roller of a card, with the defence and the Fortress that the card still gives it. */
function withGuardOf(card: ChallengeCard, roller: Character): Character {
  const { id, time, outcome } = card;
  const secrecy = secrecyOf({ whisper: card.parent.whisper.map(String), blind: card.parent.blind });
  const fortress = outcome.ultimate === "fortress";
  const then = trackerOf(card);
  const holds = fortress && then !== null && then.round === then.combat.round && then.turn === then.combat.turn;
  const next = holds ? { ...roller, fortress: { id, secrecy, moment: momentOf(fightIn(then.combat)) } } : roller;
  const answered = cardOfClass(card.follows, ChallengeCard);
  const isAwaited = answered !== null && !appliedTo(answered).includes(roller.id);
  if (card.intent !== "defence" || !(then || isAwaited) || roller.defences.some((one) => one.id === id)) return next;
  const [own] = time?.turns ?? [];
  const during = time && own ? { fight: time.fight, round: own.round } : null;
  const block = outcome.ultimate === "block";
  return withDefence(next, { id, secrecy, total: outcome.total, block, fortress, answers: card.follows, during });
}

/** The card's receipt gains the change too, so that its Undo takes the defence away. */
async function moveGuardToRoller(card: ChallengeCard): Promise<void> {
  const roller = modelAt<CharacterModel>(card.actor.uuid, CharacterModel)?.state;
  const changes = roller ? sourceChanges([roller], [withGuardOf(card, roller)]) : [];
  if (changes.length > 0 && !card.isUnfinished && mayWrite(card.parent.author, card.receipt.changes))
    await extendReceipt(card, changes, {});
}

export async function moveDefencesFromCards(): Promise<void> {
  for (const combat of game.combats.filter(({ started }) => started)) await startTurnsReached(combat);
  for (const card of modelsOf(game.messages.contents, ChallengeCard)) {
    if (card.isUndone || !card.isGenuine) continue;
    if (card.intent === "attack") await timeAttack(card);
    await moveGuardToRoller(latest(card));
  }
}
