import type { Payload } from "../../rules/manifest/ability.ts";
import { effectsOf } from "../../rules/manifest/effects.ts";
import { scoreOf } from "../../rules/manifest/power-roll.ts";
import { scoreParts } from "../../rules/manifest/roll.ts";
import type { Manifestation } from "../../rules/manifest/state.ts";
import { sum } from "../../rules/numbers.ts";
import { expected, type ScoreChance } from "./power-roll.ts";

/** The same outcomes, after the user's passives and Giddy. */
export function afterModifiers(outcomes: readonly ScoreChance[], user: Manifestation): ScoreChance[] {
  return outcomes.map((outcome) => {
    // The lab calls this often, and a spread here costs more than all the rest.
    const { power, sync } = scoreOf(scoreParts(user, outcome));
    return { power, sync, chance: outcome.chance };
  });
}

/** The mean damage. This leaves out the target's Hollow and passives, so that it tells a player nothing hidden. */
export function expectedDamage(outcomes: readonly ScoreChance[], payload: Payload): number {
  return expected(outcomes, (score) =>
    sum(effectsOf(payload, score).map(({ kind, amount }) => (kind === "damage" ? amount : 0))),
  );
}
