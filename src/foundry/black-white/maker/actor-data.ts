import { iconPath } from "../../../content/appearance.ts";
import type { Fields } from "../../../content/fields.ts";
import type { Power } from "../../../rules/black-white/character.ts";
import type { Antagonist } from "./generate.ts";

const SORT_STEP = 100_000;
/** An item's id need only be unique in its actor, and Foundry keeps those that come with one. */
const UNFURLED_ID = "unfurledAtStart0";

/** The data from which an antagonist's actor is created. `powerData` gives the item of each of its Powers. */
export function actorDataOf(made: Antagonist, recurring: boolean, powerData: (kind: Power) => Fields): Fields {
  const { name, origin, keyword, qualities, energy, corporeality } = made;
  const img = iconPath(made.icon);
  const own =
    corporeality === null
      ? {
          faction: origin,
          keyword,
          ...(made.origami.some(({ unfurled }) => unfurled) && { origami: { unfurled: UNFURLED_ID, uses: 1 } }),
        }
      : { kind: origin, corporeality: { value: corporeality, max: corporeality } };
  const items = [
    ...made.skills.map(({ name: skill, icon, ...system }) => ({
      name: skill,
      type: "skill",
      img: iconPath(icon),
      system,
    })),
    ...made.origami.map(({ name: origami, qualities: [quality, second = "none"], unfurled }) => ({
      ...(unfurled && { _id: UNFURLED_ID }),
      name: origami,
      type: "origami",
      system: { quality, second },
    })),
    ...made.powers.map(powerData),
  ];
  return {
    name,
    type: corporeality === null ? "soulAgent" : "spirit",
    img,
    system: { ...own, antagonist: true, qualities, energy, tactics: `<p>${made.tactics}</p>` },
    items: items.map((item, place) => ({ ...item, sort: (place + 1) * SORT_STEP })),
    prototypeToken: { name, texture: { src: img }, actorLink: recurring },
  };
}
