import { modelsOf } from "../../core/documents/lookup.ts";
import { HeroModel } from "./model.ts";

/** The players' Heroes, by name. Until a player owns one, all that this user can see and that are not the GM's own. */
export function partyOfHeroes(): HeroModel[] {
  const all = modelsOf(game.actors.contents, HeroModel).toSorted((one, other) =>
    one.parent.name.localeCompare(other.parent.name),
  );
  const played = all.filter(({ parent }) => parent.hasPlayerOwner);
  return played.length > 0 ? played : all.filter(({ parent, antagonist }) => parent.visible && !antagonist);
}
