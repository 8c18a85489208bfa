// Plays one turn: posts its card, and then chooses, throws and stores one step after another.
import { type Level, LEVELS } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import { assertOneOf, Refusal } from "../../../rules/refusal.ts";
import { colourDice, diceLanded } from "../../core/cards/dice-so-nice.ts";
import { createCard } from "../../core/cards/post.ts";
import { addToReceipt, commitReceipt } from "../../core/cards/receipts.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { type PlayedTurnCard, playingCardIn, waitingCardIn } from "./card-model.ts";
import {
  currentGroup,
  ending,
  type GameProgram,
  type PlayedStep,
  type ProgramTurn,
  type TurnEnding,
} from "./game-program.ts";
import { markOf, pause } from "./marks.ts";
import { keepPace, usualLevel } from "./settings.ts";
import { endPlay, isStillPlaying, stopTurn } from "./stop.ts";
import { walk } from "./walk.ts";

const FAILED = ending("failed", "pause");

export interface TurnRequest {
  readonly program: GameProgram;
  readonly actor: Actor.Implementation;
  readonly combat: Combat.Implementation | null;
  readonly level: Level;
  /** Whether the tracker then goes on to the next turn. */
  readonly passes: boolean;
}

/** Posting the card claims the turn, so that no other GM plays it too. */
async function claim(turn: ProgramTurn, { program, combat, level }: TurnRequest): Promise<PlayedTurnCard> {
  if (playingCardIn(combat)) throw new Refusal("programPlaying");
  if (waitingCardIn(combat)) throw new Refusal("programWaiting");
  const { actor, alias, headline, audience, opening } = turn;
  const tracker = { combat: combat?.id ?? null, combatant: combat?.combatant?.id ?? null, round: combat?.round ?? 0 };
  const steps = opening ? [opening.step] : [];
  const system = { game: program.game, level, tracker, start: turn.start(), playing: true, headline, steps };
  const posted = await createCard({
    type: "playedTurn",
    actor,
    audience,
    system,
    changes: [],
    ...(alias && { alias }),
  });
  // The lock cannot part two tabs of one GM. The server puts their cards in one order, and the later withdraws.
  const card = playingCardIn(combat);
  if (card?.id !== posted.id) {
    await posted.parent.delete();
    throw new Refusal("programPlaying");
  }
  if (game.messages.has(opening?.card.id ?? "")) await opening?.card.parent.delete();
  return card;
}

/** Dice So Nice throws a Roll that is added to a message, as it does those of a new one. Nobody is asked for the faces. */
async function throwOnCard({ parent: message }: PlayedTurnCard, roll: Roll, isSecret = false): Promise<void> {
  colourDice(roll);
  await roll.evaluate({ allowInteractive: false });
  // Foundry tells everyone of a whisper that has Rolls.
  if (isSecret || message.whisper.length > 0) return;
  const changes: Fields = { rolls: [...message.rolls, roll].map((one) => JSON.stringify(one)) };
  await message.update(changes);
  await diceLanded(message);
}

async function store(card: PlayedTurnCard, { changes, step, route, outcome, open }: PlayedStep): Promise<void> {
  if (changes.length === 0 && !step && !open) return;
  await addToReceipt(card, changes, { steps: [...latest(card).steps, ...(step ? [step] : [])], outcome, ...open });
  if (route) await walk(card, route);
  await commitReceipt(card);
}

/** A step that is only a headline, such as a Shift, changes nothing on the map. */
function isWorthWatching({ step, route }: PlayedStep): boolean {
  return route !== null || Boolean(step && step.dice.length + step.lines.length > 0);
}

/** Resolves to how the turn ended, or to null if someone else ended it. */
async function playSteps(turn: ProgramTurn, card: PlayedTurnCard): Promise<TurnEnding | null> {
  while (isStillPlaying(card)) {
    const planned = turn.nextStep(card);
    for (const roll of planned.rolls) await throwOnCard(card, roll, planned.isSecret);
    const played = await withWriteLock(async () => {
      const fresh = isStillPlaying(card) ? planned.play() : null;
      if (fresh) await store(card, fresh);
      return fresh;
    });
    if (played && isWorthWatching(played)) await keepPace();
    if (played?.ending) return played.ending;
  }
  return null;
}

export async function playTurn(request: TurnRequest): Promise<ChatMessage.Implementation> {
  const { program, actor, combat, level, passes } = request;
  if (!game.user.isGM) throw new Refusal("gmPlaysProgram");
  const turn = await (await program.load()).turnOf(actor, combat, level);
  if (turn.opening) await diceLanded(turn.opening.card.parent);
  const card = await withWriteLock(() => claim(turn, request));
  try {
    const end = await playSteps(turn, card);
    if (end) await stopTurn(card, end.next === "pass" && !passes ? { ...end, next: "stay" } : end);
  } catch (error) {
    console.warn(error);
    await withWriteLock(() => endPlay(card, FAILED));
  }
  // Deleting the card is another way to stop.
  if (!game.messages.has(card.id)) await pause(card.combat);
  return card.parent;
}

/** Plays the turn that a tracker is at, at the level of its mark unless another is given. */
export function playCurrentTurn(
  combat: Combat.Implementation | null,
  passes: boolean,
  level?: Level,
): Promise<ChatMessage.Implementation> {
  if (!combat?.started) throw new Refusal("noCombatToPlay");
  const group = currentGroup(combat);
  if (!group) throw new Refusal("programCannotPlay");
  return playTurn({ ...group, combat, passes, level: level ?? markOf(group) ?? usualLevel() });
}

/** `game.triptych.playTurn`. */
export function playTurnByMacro({ level }: { level?: Level } = {}): Promise<ChatMessage.Implementation | null> {
  return runOrWarn(() => {
    if (level !== undefined) assertOneOf(LEVELS, level);
    return playCurrentTurn(game.combat ?? null, false, level);
  });
}
