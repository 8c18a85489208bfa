import { isFields } from "../../../content/fields.ts";
import { DICE_WITHOUT_POOL } from "../../../rules/manifest/roll.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readTargets } from "../../core/cards/targets.ts";
import { isLeftOut, quoteChoice, type RawChoices, readList, readNumber } from "../../core/choices.ts";
import { type ActorRef, itemNamed } from "../../core/documents/lookup.ts";
import type { Cell } from "../battle/scene-grid.ts";
import type { ManifestationModel } from "../manifestation/model.ts";
import { AbilityModel } from "./model.ts";

export const TARGET_TYPES = ["manifestation"];

export interface UseChoices {
  readonly ability: AbilityModel | null;
  readonly targets: readonly ActorRef[];
  /** Where a burst was moved to. Otherwise it centres on the first target. */
  readonly centre: Cell | null;
  /** Ruleset 3 with no pool to draw on: how many dice are invested. */
  readonly dice: number;
  /** The places in the pool of the spare dice to invest first. */
  readonly invest: readonly number[];
}

/** `{x, y}`, `[x, y]`, or "x,y" as the dialog sends it. */
function readCentre(raw: unknown): Cell | null {
  if (isLeftOut(raw)) return null;
  const given: unknown[] = isFields(raw) ? [raw.x, raw.y] : [typeof raw === "string" ? raw.split(",") : raw].flat();
  const [x = NaN, y = NaN] = given.map((number) => (isLeftOut(number) ? NaN : Number(number)));
  if (!Number.isInteger(x) || !Number.isInteger(y)) throw new Refusal("badCentre", { given: quoteChoice(raw) });
  return { x, y };
}

export function readUseChoices({ parent: actor, abilities }: ManifestationModel, raw: RawChoices): UseChoices {
  const ability = itemNamed(actor, AbilityModel, raw.ability) ?? abilities.find(({ isRolled }) => isRolled) ?? null;
  const targets = ability ? readTargets(raw.targets, TARGET_TYPES) : [];
  return {
    ability,
    targets,
    centre: readCentre(raw.centre),
    dice: readNumber(raw, "dice", DICE_WITHOUT_POOL, 1),
    invest: readList(raw.invest).map(Number),
  };
}
