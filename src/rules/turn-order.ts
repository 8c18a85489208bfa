// Whose turn it is, and when a fight has gone on too long. Manifest and Black/White share both.

/** A fight is a draw once the health on the field has reached no new low for this many rounds. */
export const STALL_ROUNDS = 12;

/** A fight under way. One that is played with no tracker has an empty `order` and stays in round 0. */
export interface Fight {
  readonly key: string;
  /** 0 until the fight begins. */
  readonly round: number;
  /** The ids of those who take turns, first to last. */
  readonly order: readonly string[];
  /** Whose turn it is. Null between two turns. */
  readonly current: string | null;
  /** The least health that has been left at the end of a round, and in which round. */
  readonly lowestHealth: { readonly total: number; readonly round: number } | null;
}

export interface NextTurn {
  readonly who: string;
  readonly round: number;
}

/** How a fight ended. `winner` is a side, or null for a draw. */
export interface Ending {
  readonly winner: string | null;
}

export function turnKey(fight: string, round: number): string {
  return `${fight}.${round}`;
}

/** Whether the fight has begun, has a place for `who`, and is at another's. */
export function isWaiting(fight: Fight | null, who: string): boolean {
  return fight !== null && fight.current !== who && fight.round > 0 && fight.order.includes(who);
}

/** The first in the order who has had no turn this round, or else the first in the next round. */
export function nextInOrder(
  { order, round }: Fight,
  isStanding: (who: string) => boolean,
  lastRoundOf: (who: string) => number,
): NextTurn | null {
  const due = order.find((who) => lastRoundOf(who) < round && isStanding(who));
  if (due !== undefined) return { who: due, round };
  const first = order.find(isStanding);
  return first === undefined ? null : { who: first, round: round + 1 };
}

/** The fight once a turn has started. `healthLeft` is asked only as a round begins. */
export function withTurnStarted(fight: Fight, { who, round }: NextTurn, healthLeft: () => number): Fight {
  if (!fight.order.includes(who)) return fight;
  let { lowestHealth } = fight;
  if (lowestHealth === null || round > fight.round) {
    const total = healthLeft();
    if (lowestHealth === null || total < lowestHealth.total) lowestHealth = { total, round: round - 1 };
  }
  return { key: fight.key, round, order: fight.order, current: who, lowestHealth };
}

export function withTurnEnded(fight: Fight | null, who: string): Fight | null {
  if (fight?.current !== who) return fight;
  return { key: fight.key, round: fight.round, order: fight.order, current: null, lowestHealth: fight.lowestHealth };
}

/** Whether a round has just ended that makes the fight a draw. */
export function isStalled(fight: Fight | null, next: () => NextTurn | null, healthLeft: () => number): boolean {
  if (!fight?.lowestHealth || fight.round - fight.lowestHealth.round < STALL_ROUNDS) return false;
  return next()?.round === fight.round + 1 && healthLeft() >= fight.lowestHealth.total;
}

/** The ending, once at most one side has anyone left standing. */
export function lastSideStanding(sides: readonly string[]): Ending | null {
  const [winner = null] = sides;
  return sides.every((side) => side === winner) ? { winner } : null;
}

/**
 * Where a tracker that is sent to `wanted` should stop, if only the rows at `places` take turns.
 * `back` says that it is stepping backwards.
 */
export function nearestTurn(
  places: readonly number[],
  wanted: { readonly round: number; readonly turn: number },
  back: boolean,
): { round: number; turn: number } {
  const { round, turn } = wanted;
  const [first = turn, last = turn] = [places[0], places.at(-1)];
  const near = back ? places.findLast((place) => place <= turn) : places.find((place) => place >= turn);
  if (near !== undefined || places.length === 0) return { round, turn: near ?? turn };
  if (!back) return { round: round + 1, turn: first };
  return round > 1 ? { round: round - 1, turn: last } : { round, turn: first };
}
