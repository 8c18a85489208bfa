// Taking turns in order, and the end of a fight.
import { withoutEvents } from "../engine.ts";
import { sum } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import {
  type Ending,
  isStalled,
  lastSideStanding,
  nextInOrder,
  type NextTurn,
  withTurnEnded,
  withTurnStarted,
} from "../turn-order.ts";
import { type Character, copyOf, extraLevels, hasTrack, isStanding, VULNERABLE } from "./character.ts";
import type { CommandHandler } from "./commands.ts";
import { characterIn, type Encounter, replacing, withParts } from "./state.ts";

/** The levels that it can still take. */
export function levelsToFall(character: Character): number {
  if (!isStanding(character)) return 0;
  const track = hasTrack(character) ? VULNERABLE - character.wounds : 0;
  return track + (character.type === "spirit" ? character.corporeality.value : 1 + extraLevels(character));
}

function levelsLeft({ characters }: Encounter): number {
  return sum(characters.map(levelsToFall));
}

function lastRoundOf(encounter: Encounter, who: string): number {
  const { key, round } = characterIn(encounter, who).fight;
  return key === encounter.fight?.key ? round : 0;
}

/** The turn that is due to start. Null while one is under way. */
export function nextTurn(encounter: Encounter): NextTurn | null {
  const { fight } = encounter;
  if (!fight || fight.current !== null) return null;
  return nextInOrder(
    fight,
    (who) => isStanding(characterIn(encounter, who)),
    (who) => lastRoundOf(encounter, who),
  );
}

/** How the fight has ended, or null while it goes on. */
export function endingOf(encounter: Encounter): Ending | null {
  const stalled = isStalled(
    encounter.fight,
    () => nextTurn(encounter),
    () => levelsLeft(encounter),
  );
  const standing = encounter.characters.filter(isStanding).map(({ side }) => side);
  return lastSideStanding(standing) ?? (stalled ? { winner: null } : null);
}

/** A turn starts once a round, so starting one that the character has already had changes nothing of its own. */
export const START_TURN: CommandHandler<"startTurn"> = {
  objections: (encounter, { who, round }) => {
    const next = nextTurn(encounter);
    return next?.who === who && next.round === round ? [] : ["notYourTurn"];
  },
  play: (encounter, { who, round }) => {
    const { fight, attacks, rolled } = encounter;
    if (!fight || !Number.isInteger(round) || round < 1) throw new Refusal("noFight");
    const character = copyOf(characterIn(encounter, who));
    character.fight = { key: fight.key, round: Math.max(round, lastRoundOf(encounter, who)) };
    const started = withTurnStarted(fight, { who, round }, () => levelsLeft(encounter));
    return withoutEvents(withParts(encounter, replacing(encounter, character), { fight: started, attacks, rolled }));
  },
};

export const END_TURN: CommandHandler<"endTurn"> = {
  objections: () => [],
  play: (encounter, { who }) => {
    const { fight, characters, attacks, rolled } = encounter;
    if (fight?.current !== who) throw new Refusal("noTurn");
    return withoutEvents(withParts(encounter, characters, { fight: withTurnEnded(fight, who), attacks, rolled }));
  },
};
