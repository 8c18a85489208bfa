// Whom the program plays by itself, and whether it is paused. Both are flags, so that a macro or an Adventure can set them.
import { type Level, LEVELS } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { valueAt } from "../../../rules/changes.ts";
import type { TurnGroup } from "./game-program.ts";

const MARK = `flags.${SYSTEM}.program`;
const PAUSED = `flags.${SYSTEM}.paused`;

function levelAmong(combatants: readonly Combatant.Implementation[]): Level | null {
  return LEVELS.findLast((level) => combatants.some(({ _source }) => valueAt(_source, MARK) === level)) ?? null;
}

/** The level at which the program plays a group. Players can write their own combatants' flags, so those mark no one else. */
export function markOf({ combatants }: TurnGroup): Level | null {
  const gms = combatants.filter(({ actor }) => !actor?.hasPlayerOwner);
  return levelAmong(gms.length > 0 ? gms : combatants);
}

export function hasMarks({ combatants }: Combat.Implementation): boolean {
  return levelAmong(combatants.contents) !== null;
}

export async function setMarks(
  combat: Combat.Implementation,
  marks: readonly (readonly [TurnGroup, Level | null])[],
): Promise<void> {
  const updates = marks
    .filter(([group, level]) => markOf(group) !== level)
    .flatMap(([{ combatants }, level]) => combatants.map(({ id }): Fields => ({ _id: id, [MARK]: level })))
    .filter(({ _id }) => combat.combatants.has(String(_id)));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

export function isPaused({ _source }: Combat.Implementation): boolean {
  return valueAt(_source, PAUSED) === true;
}

async function setPaused(combat: Combat.Implementation, paused: boolean): Promise<void> {
  const changes: Fields = { [PAUSED]: paused };
  if (isPaused(combat) !== paused) await combat.update(changes);
}

/** With nobody marked there is nothing to pause, and a later mark should not find the program paused. */
export async function pause(combat: Combat.Implementation | null): Promise<void> {
  if (combat && hasMarks(combat)) await setPaused(combat, true);
}

export function resume(combat: Combat.Implementation): Promise<void> {
  return setPaused(combat, false);
}

/** The trackers that were stepped back, until their pause is stored. */
export const steppedBack = new Set<Combat.Implementation>();

/** Otherwise the program would pass the turn straight on again. */
export async function pauseAfterStepBack(combat: Combat.Implementation): Promise<void> {
  steppedBack.add(combat);
  await pause(combat).finally(() => steppedBack.delete(combat));
}
