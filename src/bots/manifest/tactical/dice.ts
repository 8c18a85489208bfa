// The ways to give a Manifestation dice from the pool. Who holds a die is ignored until its holder has acted, so
// investing never changes the bot's mind.
import type { Command } from "../../../rules/manifest/commands.ts";
import { countsForPower, countsForSync, type Reading } from "../../../rules/manifest/power-roll.ts";
import type { Team } from "../../../rules/manifest/state.ts";
import { count } from "../../../rules/numbers.ts";
import { type FreeDie, isFree } from "../sensible/investments.ts";

/** Besides all of them, hands are tried with up to so many dice that count only for SYNC. */
const FEW_SYNC_DICE = 2;
/** A die that also counts for SYNC is taken first among equals. This is less than one teammate's claim to it. */
const SYNC_TIE_BREAK = 0.5;

/** The hands worth trying. Each takes the dice that the teammates, who read them by `others`, would miss least. */
export function handsFor(reading: Reading, free: readonly FreeDie[], others: readonly Reading[]): FreeDie[][] {
  const demand = ({ face }: FreeDie): number =>
    count(others, (other) => countsForPower(other, face)) - (countsForSync(reading, face) ? SYNC_TIE_BREAK : 0);
  const dice = free.toSorted((one, other) => demand(one) - demand(other));
  const forPower = dice.filter(({ face }) => countsForPower(reading, face));
  const cores =
    reading.power === "highest"
      ? dice.filter((die) => die === dice.find(({ face }) => face === die.face)).map((die) => [die])
      : [[], ...forPower.map((_, index) => forPower.slice(0, index + 1))];
  const hands = cores.flatMap((core) => {
    const forSync = dice.filter((die) => countsForSync(reading, die.face) && !core.includes(die));
    const sizes = new Set([0, Math.min(1, forSync.length), Math.min(FEW_SYNC_DICE, forSync.length), forSync.length]);
    return [...sizes].map((size) => [...core, ...forSync.slice(0, size)]);
  });
  // Any die lets its holder act, which is of use where SYNC needs no dice.
  return hands.map((hand) => (hand.length > 0 ? hand : dice.slice(0, 1)));
}

/** The commands that leave a Manifestation holding just these dice. */
export function investments({ id: team, turn }: Team, who: string, hand: readonly FreeDie[]): Command[] {
  return turn.pool.flatMap(({ holder }, die): Command[] => {
    const isWanted = hand.some(({ index }) => index === die);
    return isWanted === (holder === who) ? [] : [{ kind: "invest", team, die, holder: isWanted ? who : null }];
  });
}

/** Takes back the last free die if someone holds it, since that is the one that an Agent's action is to discard. */
export function dieForAgent({ id: team, turn }: Team): Command[] {
  const die = turn.pool.findLastIndex((_, index) => isFree(turn, index));
  return turn.pool[die]?.holder ? [{ kind: "invest", team, die, holder: null }] : [];
}
