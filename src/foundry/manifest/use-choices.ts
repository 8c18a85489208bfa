import type { Square } from "../../rules/manifest/grid.ts";
import { whole } from "../../rules/numbers.ts";
import { readTargets } from "../cards/targets.ts";
import { itemNamed, type Portrait } from "../documents/lookup.ts";
import type { RawChoices } from "../models/actor-model.ts";
import { AbilityModel } from "./ability.ts";
import type { ManifestationModel } from "./manifestation.ts";

export const TARGET_TYPES = ["manifestation"];
export const INVESTED = { min: 0, max: 30 };

export interface UseChoices {
  readonly ability: AbilityModel | null;
  readonly targets: readonly Portrait[];
  /** Where a burst was moved to. Otherwise it centres on the first target. */
  readonly centre: Square | null;
  /** Ruleset 3 with no pool to draw on: how many dice are invested. */
  readonly dice: number;
}

function readSquare(raw: unknown): Square | null {
  const typed =
    typeof raw === "object" && raw !== null ? Object.values(raw) : typeof raw === "string" ? raw.split(",") : [];
  const [x = NaN, y = NaN] = typed.map(Number);
  return Number.isInteger(x) && Number.isInteger(y) ? { x, y } : null;
}

export function readUseChoices({ parent: actor, abilities }: ManifestationModel, raw: RawChoices): UseChoices {
  const ability = itemNamed(actor, AbilityModel, raw.ability) ?? abilities.find(({ isRolled }) => isRolled) ?? null;
  const targets = ability ? readTargets(raw.targets, TARGET_TYPES) : [];
  return { ability, targets, centre: readSquare(raw.centre), dice: whole(raw.dice, INVESTED, 1) };
}
