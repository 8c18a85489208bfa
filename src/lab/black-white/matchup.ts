// What the lab plays in Black/White: two sides of characters as they stand, under a world's rules.
import { LEVELS } from "../../bots/levels.ts";
import { type Character, copyOf } from "../../rules/black-white/character.ts";
import type { FightRoll } from "../../rules/black-white/kit.ts";
import type { Encounter } from "../../rules/black-white/state.ts";
import { sum } from "../../rules/numbers.ts";
import { UniqueNames } from "../names.ts";
import { SIDE_IDS, type SideIndex } from "../totals.ts";

export const PLAYER_NAMES = [...LEVELS, "random"] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** The most characters on a side, copies included. */
export const SIDE_LIMIT = 30;
export const COPIES = { min: 1, max: SIDE_LIMIT };

export interface Member {
  readonly name: string;
  readonly character: Character;
  /** Each copy has its own wounds and Energy. */
  readonly copies: number;
  /** The most that a proposal may raise one of its Qualities to. */
  readonly cap: number;
  /** The names of the Skills that its kit counts. */
  readonly skills: Readonly<Record<FightRoll, string | null>>;
}

export interface Side {
  readonly name: string;
  readonly player: PlayerName;
  readonly members: readonly Member[];
}

export interface Matchup {
  readonly game: "black-white";
  readonly rules: Encounter["rules"];
  /** The players' side, and then the opposition. */
  readonly sides: readonly [Side, Side];
}

export function headcount({ members }: Pick<Side, "members">): number {
  return sum(members.map(({ copies }) => copies));
}

/** One copy of a member, as a fight starts. */
export interface Combatant {
  readonly start: Character;
  readonly side: SideIndex;
  /** Its member's place among those of both sides. */
  readonly member: number;
}

/** The character with its wounds, Energy and Origami, and nothing of any fight that it is in. */
export function betweenFights(character: Character, id: string, side: string): Character {
  const turn = { key: null, offensive: false, defensive: false };
  return copyOf({ ...character, id, side, turn, fight: { key: null, round: 0 }, defences: [], fortress: null });
}

/** A member's first copy keeps the character's id, and the others are numbered: "Lancer (2)". */
export function combatantsOf({ sides }: Matchup): Combatant[] {
  const ids = new UniqueNames();
  return ([0, 1] as const).flatMap((side) =>
    sides[side].members.flatMap(({ character, copies }, place) =>
      Array.from({ length: copies }, () => ({
        start: betweenFights(character, ids.claim(character.id), SIDE_IDS[side]),
        side,
        member: side * sides[0].members.length + place,
      })),
    ),
  );
}

/** The sides take turns about, and the larger one's extra turns are spread through the round. */
export function turnOrder(combatants: readonly Combatant[], first: SideIndex): string[] {
  const places = [first, 1 - first].flatMap((side) =>
    combatants
      .filter((one) => one.side === side)
      .map(({ start }, place, { length }) => ({ id: start.id, when: place / length })),
  );
  return places.toSorted((one, other) => one.when - other.when).map(({ id }) => id);
}
