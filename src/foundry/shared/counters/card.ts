import { FIRST_GAME, type GameId, GAMES } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import { stepReached } from "../../../rules/counters.ts";
import { type Audience, audienceOfGms, audienceOfHidden, dicelessAudience } from "../../core/cards/audience.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { Card } from "../../core/cards/card.ts";
import type { Posting } from "../../core/cards/post.ts";
import { type Reader, THIS_USER } from "../../core/cards/reader.ts";
import { refOf, refOfWorld } from "../../core/documents/names.ts";
import { WORLD } from "../../core/documents/world.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { t } from "../../core/text/translate.ts";
import { counterCardSchema } from "./schemas.ts";
import { gameCounters, type Holder, type StoredCounter } from "./store.ts";

/** A run of moves of one counter. With none, it tells the GM of a step that the rules have reached. */
export class CounterCard extends Card<ReturnType<typeof counterCardSchema>> {
  static override readonly TYPE = "counter";

  static override defineSchema(): ReturnType<typeof counterCardSchema> {
    return counterCardSchema();
  }

  get gameId(): GameId {
    return this.game;
  }

  /** Its body says what changed. */
  override get listedChanges(): readonly Change[] {
    return [];
  }
}

/** The game in whose look a holder's counters are drawn. */
export function gameOf({ system }: { system: unknown }): GameId {
  return system instanceof ActorModel ? system.game : (GAMES.find(isGameInPlay) ?? FIRST_GAME);
}

export function audienceFor(holder: Holder, { secret }: StoredCounter): Audience {
  if (secret) return audienceOfGms();
  return holder instanceof Actor && refOf(holder).hidden ? audienceOfHidden(holder) : dicelessAudience();
}

/** `counter` is as the changes leave it. */
export function counterPosting(holder: Holder, counter: StoredCounter, changes: readonly Change[]): Posting {
  return {
    type: "counter",
    // Even a whisper's heading is exported, so that of a GM's counter does not say whose it is.
    actor: holder instanceof Actor && !counter.secret ? holder : null,
    ref: holder instanceof Actor ? refOf(holder) : refOfWorld(),
    changes,
    audience: audienceFor(holder, counter),
    system: { game: gameOf(holder), counter },
  };
}

interface CounterContext extends CardContext {
  readonly title: string;
  readonly tags: readonly string[];
  readonly count: string;
  readonly step: string | null;
}

function wordsOf({ counter: stored, actor, receipt }: CounterCard, reader: Reader): CounterContext {
  const counter = { ...stored, ...gameCounters.get(stored.id)?.describe() };
  const { name, value, max, secret } = counter;
  const before = receipt.changes[0]?.before;
  return {
    title: name,
    tags: [actor.uuid === WORLD.uuid ? WORLD.name : reader.nameOf(actor), ...(secret ? [t("Counter.secret")] : [])],
    count: typeof before === "number" ? t("Counter.moved", { before, value, max }) : t("Counter.count", { value, max }),
    step: stepReached(counter)?.label ?? null,
  };
}

export const COUNTER_CARD: CardType<CounterCard> = {
  model: CounterCard,
  template: "counters/card",
  context: (card) => wordsOf(card, THIS_USER),
  summary: (card, reader) => {
    const { title, tags, count, step } = wordsOf(card, reader);
    return [...tags, t("Card.line", { name: title, text: count }), step ?? ""];
  },
};
