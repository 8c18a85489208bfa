import { QUALITIES } from "../../../src/rules/black-white/character.ts";
import { emptySlots, flow, startingEnergy } from "../../../src/rules/black-white/energy.ts";
import { kitFrom } from "../../../src/rules/black-white/kit.ts";
import { tabulate } from "../../../src/rules/numbers.ts";

const EMPTY_KIT = { ...kitFrom([], []), origami: [], powers: [] };

/** What Soul Agents and Spirits share. Every Quality is 2 by default, and each character is a side of its own. */
function commonFields(faction, fields) {
  return {
    side: fields.id,
    wounds: 0,
    whispering: false,
    turn: { key: null, offensive: false, defensive: false },
    fight: { key: null, round: 0 },
    defences: [],
    fortress: null,
    ...fields,
    kit: { ...EMPTY_KIT, ...fields.kit },
    qualities: { ...tabulate(QUALITIES, () => 2), ...fields.qualities },
    energy: { ...startingEnergy(faction), ...fields.energy },
  };
}

export function soulAgent({ faction = "society", ...fields } = {}) {
  const own = { absorbed: 0, dead: false, paper: true, origami: { unfurled: null, uses: 0 } };
  return { type: "soulAgent", faction, ...own, ...commonFields(faction, { id: "agent", ...fields }) };
}

export function spirit({ corporeality = 10, ...fields } = {}) {
  const own = { kind: "ordinary", exorcised: false, corporeality: { value: corporeality, max: 10 } };
  return { type: "spirit", ...own, ...commonFields("society", { id: "spirit", ...fields }) };
}

export function psychopomp(fields) {
  return spirit({ kind: "psychopomp", ...fields });
}

/** The fields of a Soul Agent who has unfurled "blade", an Origami of these Qualities. */
export function wielding(...qualities) {
  return { kit: { origami: [{ id: "blade", qualities }] }, origami: { unfurled: "blade", uses: 1 } };
}

/** The declaration of a Challenge with nothing added to it. */
export const PLAIN = {
  qualities: ["offensive"],
  skill: "none",
  origami: [],
  power: null,
  talons: false,
  adders: [],
  full: false,
  intent: "other",
  white: 0,
  black: 0,
};

/** Whether a meter holds only whole numbers that fit its slots. */
export function isPossibleEnergy(energy, faction) {
  const { triangles, scratched, slots } = energy;
  return (
    Object.values(energy).every((value) => Number.isInteger(value) && value >= 0) &&
    emptySlots(energy) >= 0 &&
    triangles < 5 &&
    energy[flow(faction).pure] <= slots - scratched
  );
}
