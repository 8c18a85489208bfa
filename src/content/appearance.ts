import type { Fields } from "./fields.ts";
import { systemPath } from "./paths.ts";

// Foundry's own numbers, which this layer cannot import.
export const FRIENDLY = 1;
export const HOSTILE = -1;
const SHOWN_TO_OWNER = 40;

export interface TokenDefaults {
  readonly actorLink: boolean;
  readonly disposition: typeof FRIENDLY | typeof HOSTILE;
  readonly displayBars: typeof SHOWN_TO_OWNER;
  readonly bar1: { readonly attribute: string | null };
}

const BARS: Record<string, string> = { soulAgent: "health", spirit: "corporeality", hero: "luck", manifestation: "lp" };

/** Spirits and wild Manifestations come in packs, so each of their tokens is its own creature. */
export function tokenDefaults(type: string, onTeam = false): TokenDefaults {
  const actorLink = onTeam || (type !== "spirit" && type !== "manifestation");
  return {
    actorLink,
    disposition: actorLink && type !== "agent" && !onTeam ? FRIENDLY : HOSTILE,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: BARS[type] ?? null },
  };
}

/** Pictures are named `palette/icon`, and the build draws each one that is named. */
export const DEFAULT_ICONS: Readonly<Record<string, string>> = {
  soulAgent: "paper/hooded-figure",
  spirit: "ink/floating-ghost",
  hero: "jade/aztec-calendar-sun",
  agent: "dossier/spy",
  manifestation: "dossier/spark-spirit",
  skill: "slate/bullseye",
  origami: "paper/paper-crane",
  power: "ink/vortex",
  gear: "slate/knapsack",
  ability: "dossier/circle-sparks",
};

export function iconPath(icon: string): string {
  return systemPath(`icons/${icon}.svg`);
}

export function defaultImage(type: string | undefined): string | undefined {
  const icon = DEFAULT_ICONS[type ?? ""];
  return icon && iconPath(icon);
}

/** The settings of a token that mean the same in every version of Foundry, and can hold no script. */
const PORTABLE = [
  "name",
  "actorLink",
  "disposition",
  "displayName",
  "displayBars",
  "bar1",
  "bar2",
  "width",
  "height",
  "texture",
];

export function portableToken(token: Fields): Fields {
  return Object.fromEntries(Object.entries(token).filter(([key]) => PORTABLE.includes(key)));
}
