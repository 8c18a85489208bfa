import { type Character, flowOf } from "./character.ts";
import { recover } from "./energy.ts";

export function meditate(character: Character): Character {
  const energy = recover(character.energy, flowOf(character), character.energy.slots);
  if (character.type === "spirit") return { ...character, energy };
  return { ...character, energy, origami: { ...character.origami, uses: 0 } };
}

export function helpSpiritOn(character: Character): Character {
  return { ...character, energy: recover(character.energy, flowOf(character), 1) };
}

/** The rumoured cleansing, for helping a troubled soul. It clears the triangles, and mends no scratched slot. */
export function cleanse(character: Character): Character {
  return { ...character, energy: { ...character.energy, triangles: 0 } };
}

/** Folds the character's Origami and ends its Whispered Presence. */
export function endScene(character: Character): Character {
  if (character.type === "spirit") return { ...character, whispering: false };
  return { ...character, whispering: false, origami: { ...character.origami, unfurled: null } };
}

/** Meditates, unless the character is a Geistesser. */
export function restWithParty(character: Character): Character {
  return flowOf(character) === "geistesser" ? character : meditate(character);
}
