// What any player sees of a fight: who stands against whom, and what each can still do.
import { type Character, flowOf, isStanding } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import { flow, pointsIn } from "../../rules/black-white/energy.ts";
import { whyNotExorcise } from "../../rules/black-white/spirits.ts";
import type { Encounter, OpenAttack } from "../../rules/black-white/state.ts";

export function foesOf({ characters }: Encounter, { side }: Character): Character[] {
  return characters.filter((other) => other.side !== side && isStanding(other));
}

export function pointsOf(character: Character, colour: "pure" | "tainted"): number {
  const { pure, tainted } = flow(flowOf(character));
  return pointsIn(character.energy, colour === "pure" ? pure : tainted);
}

/** Whether it is a Spirit with a foe who could pay to exorcise it. */
export function isHunted(character: Character, foes: readonly Character[]): boolean {
  return character.type === "spirit" && foes.some((foe) => foe.type === "soulAgent" && pointsOf(foe, "pure") > 0);
}

/** An exorcism of the first of these whom the agent can exorcise. */
export function exorcism(agent: Character, foes: readonly Character[]): Command | null {
  if (agent.type !== "soulAgent" || pointsOf(agent, "pure") === 0) return null;
  const target = foes.find((one) => one.type === "spirit" && whyNotExorcise(one) === null);
  return target ? { kind: "exorcise", who: agent.id, target: target.id } : null;
}

/** Whether an open Strike could still be made to kill. */
export function canKill({ strike, mayKill }: OpenAttack, attacker: Character | undefined): boolean {
  return strike && mayKill && attacker !== undefined && pointsOf(attacker, "tainted") > 0;
}

/** The foes who have a turn between now and this character's next. */
export function foesToCome({ fight }: Encounter, { id }: Character, foes: readonly Character[]): Character[] {
  const order = fight?.order ?? [];
  const now = order.indexOf(fight?.current ?? id);
  const coming = [];
  for (let step = 1; step <= order.length; step++) {
    const who = order[(now + step) % order.length];
    if (who === id) break;
    for (const foe of foes) if (foe.id === who) coming.push(foe);
  }
  return coming;
}
