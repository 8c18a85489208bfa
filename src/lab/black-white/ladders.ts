// The ways to make an opposition stronger or weaker. Each is a ladder of line-ups, one small step from the last.
import { type Character, flowOf, isStanding, type Quality, withEnergy } from "../../rules/black-white/character.ts";
import { COLOURS, emptySlots, flow, legalEnergy, SLOTS } from "../../rules/black-white/energy.ts";
import { hasPowers, powerColour } from "../../rules/black-white/powers.ts";
import { same } from "../../rules/changes.ts";
import { headcount, type Member, SIDE_LIMIT } from "./matchup.ts";

/** The opposition's members, in their places. One that has been left out has no copies. */
export type Lineup = readonly Member[];
export type Direction = 1 | -1;
/** One member's next step, or null if it can go no further. */
type Step = (member: Member, direction: Direction) => Member | null;

/** The most copies that a proposal adds, and the most members whose numbers are tried. */
const MOST = { newCopies: 8, numbered: 3 };

/** None is lowered to 0, which would only make a long fight with nothing at stake. */
function qualityStep(member: Member, quality: Quality, by: Direction): Member | null {
  const { character, cap } = member;
  const rating = character.qualities[quality];
  if (by > 0 ? rating >= cap : rating <= 1) return null;
  return { ...member, character: { ...character, qualities: { ...character.qualities, [quality]: rating + by } } };
}

/** One who feeds on spirit attacks with the higher of Offensive and Consuming, so that is the one to change. */
const offence: Step = (member, direction) => {
  const { offensive, consuming } = member.character.qualities;
  const feeds = hasPowers(member.character) && consuming > offensive;
  return qualityStep(member, feeds ? "consuming" : "offensive", direction);
};

const defence: Step = (member, direction) => qualityStep(member, "defensive", direction);

function energyAfterStep(character: Character, direction: Direction): Character["energy"] {
  const { energy } = character;
  const own = hasPowers(character) ? powerColour(character) : flow(flowOf(character)).pure;
  const colour = direction > 0 || energy[own] > 0 ? own : (COLOURS.find((one) => energy[one] > 0) ?? own);
  const slots = direction > 0 && emptySlots(energy) === 0 ? Math.min(SLOTS.max, energy.slots + 1) : energy.slots;
  const changed = { ...energy, slots, [colour]: Math.max(0, energy[colour] + direction) };
  return emptySlots(changed) < 0 ? energy : legalEnergy(changed, flowOf(character));
}

/** A point of the colour that it lives on, in a new slot if none is empty. */
const energy: Step = (member, direction) => {
  const next = energyAfterStep(member.character, direction);
  return same(next, member.character.energy) ? null : { ...member, character: withEnergy(member.character, next) };
};

/** Gives each member each of the steps in turn, over and over, until none is left. */
function roundRobin(start: Lineup, steps: readonly Step[], direction: Direction): Lineup[] {
  const ladder: Lineup[] = [];
  let lineup = start;
  for (let before = -1; ladder.length > before;) {
    before = ladder.length;
    for (const step of steps) {
      for (const place of start.keys()) {
        const member = lineup[place];
        const next = member && member.copies > 0 && isStanding(member.character) && step(member, direction);
        if (next) ladder.push((lineup = lineup.with(place, next)));
      }
    }
  }
  return ladder;
}

/** Changes to Energy alone, to attack alone, and to defence alone. */
export function statLadders(start: Lineup, direction: Direction): Lineup[][] {
  return [[energy], [offence], [defence]].map((steps) => roundRobin(start, steps, direction));
}

/** Changes to all three. */
export function mixedLadder(start: Lineup, direction: Direction): Lineup[] {
  return roundRobin(start, [offence, defence, energy], direction);
}

/** More or fewer copies of one member. Those who already come in numbers are tried first. */
export function numberLadders(start: Lineup, direction: Direction): Lineup[][] {
  const all = headcount({ members: start });
  return [...start.entries()]
    .filter(([, { character }]) => isStanding(character))
    .toSorted(([, one], [, other]) => other.copies - one.copies)
    .slice(0, MOST.numbered)
    .map(([place, member]) => {
      const length = direction > 0 ? Math.min(MOST.newCopies, SIDE_LIMIT - all) : Math.min(member.copies, all - 1);
      return Array.from({ length }, (_, step) =>
        start.with(place, { ...member, copies: member.copies + direction * (step + 1) }),
      );
    });
}
