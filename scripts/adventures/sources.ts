// Reads one of the system's Adventures from its sources: its fights, and who stands where.
import { systemLibrary, systemSources } from "../../src/cli/sources.ts";
import { type Entry, worldUuid } from "../../src/content/entry.ts";
import { type Fields, groupsIn, isFields, merge } from "../../src/content/fields.ts";
import type { GameId } from "../../src/content/games.ts";
import { readEntries } from "../../src/content/read.ts";
import { readStagedFight, type StagedFight } from "../../src/lab/staged-fight.ts";
import { valueAt } from "../../src/rules/changes.ts";

export interface FightButton extends StagedFight {
  readonly label: string;
}

/** A token, and its actor with the token's own changes. */
export interface Placed {
  readonly token: Fields;
  readonly actor: Entry;
}

export class AdventureSources {
  readonly entries: readonly Entry[];
  /** The HTML of all its pages. */
  readonly text: string;

  constructor(game: GameId) {
    const files = systemSources("Adventure").filter(({ name }) => name.startsWith(`packs/${game}-adventure/`));
    this.entries = readEntries(files, systemLibrary);
    this.text = this.entries.flatMap(({ fields }) => groupsIn(fields.pages).map(({ text }) => text)).join("\n");
  }

  get fights(): FightButton[] {
    return [...this.text.matchAll(/\[\[\/fight ([^\]]*)]]\{([^}]*)}/g)].map(([, words = "", label = ""]) => ({
      ...readStagedFight(words),
      label,
    }));
  }

  named(name: string | null): Entry {
    const found = this.entries.find((entry) => entry.name === name && entry.type !== "adventure");
    if (!found) throw new Error(`The Adventure has nothing named ${name}.`);
    return found;
  }

  tokensOn(scene: Entry): Placed[] {
    return groupsIn(scene.fields.tokens).flatMap((token) => {
      const actor = this.entries.find((entry) => worldUuid(entry) === token.actor);
      const own = valueAt(token, "delta.system");
      if (!actor) return [];
      const name = typeof token.name === "string" ? token.name : actor.name;
      return { token, actor: { ...actor, name, fields: merge(actor.fields, isFields(own) ? own : {}) } };
    });
  }
}

/** Takes the first token of this name out of the list, as the button uses each token once. */
export function takeToken(tokens: Placed[], name: string): Placed {
  const place = tokens.findIndex(({ actor }) => actor.name === name);
  const [found] = place < 0 ? [] : tokens.splice(place, 1);
  if (!found) throw new Error(`The scene has too few tokens named ${name}.`);
  return found;
}

/** Every way to choose so many of them. */
export function partiesOf<T>(all: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return all.flatMap((first, place) => partiesOf(all.slice(place + 1), size - 1).map((rest) => [first, ...rest]));
}
