// Whom a bot keeps a guard beside. A guard is one that reacts to a hit on a neighbour.
import { isOnField } from "../../rules/manifest/battle.ts";
import type { Battle, Manifestation } from "../../rules/manifest/state.ts";

function isGuard({ abilities }: Manifestation): boolean {
  return abilities.some(({ kind, trigger }) => kind === "reaction" && trigger === "allyHit");
}

/**
 * A guard's teammate on the map that has the least LP, or null for one that is no guard. A ward has an attack and guards
 * nobody itself, so that it leads its guard into the fight.
 */
export function wardOf({ manifestations }: Battle, guard: Manifestation): Manifestation | null {
  if (!isGuard(guard)) return null;
  return manifestations
    .filter((one) => one.team === guard.team && one.space !== null && isOnField(one))
    .filter((one) => !isGuard(one) && one.abilities.some(({ kind }) => kind === "attack"))
    .reduce<Manifestation | null>(
      (weakest, one) => (weakest && weakest.lp.value <= one.lp.value ? weakest : one),
      null,
    );
}
