import { type Character, flowOf } from "../../../rules/black-white/character.ts";
import { type Colour, flow, TRIANGLES } from "../../../rules/black-white/energy.ts";
import { t } from "../../core/text/translate.ts";

interface EnergySlot {
  readonly holds: Colour | "empty";
  readonly scratched: boolean;
  readonly label: string;
}

/** The context of `components/meter`. */
export interface EnergyMeter {
  readonly slots: readonly EnergySlot[];
  /** Whether each triangle is filled. */
  readonly triangles: readonly boolean[];
  /** The label of the triangles. */
  readonly label: string;
}

/** The character's pure colour fills the slots from the left, and the tainted colour from the scratched end. */
export function energyMeter(character: Character): EnergyMeter {
  const { energy } = character;
  const { pure, tainted } = flow(flowOf(character));
  const slots = Array.from({ length: energy.slots }, (_, index): EnergySlot => {
    const holds = index < energy[pure] ? pure : index >= energy.slots - energy[tainted] ? tainted : "empty";
    const scratched = index >= energy.slots - energy.scratched;
    return {
      holds,
      scratched,
      label: t(scratched ? "Energy.scratchedSlot" : "Energy.slot", { holds: t(`Energy.Holds.${holds}`) }),
    };
  });
  const triangles = Array.from({ length: TRIANGLES }, (_, index) => index < energy.triangles);
  return { slots, triangles, label: t("Energy.triangles", { count: energy.triangles }) };
}
