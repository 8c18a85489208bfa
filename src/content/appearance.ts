import { ACTOR_TYPES, ITEM_TYPES } from "./games.ts";
import { systemPath } from "./paths.ts";

// Values of Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES, which this layer cannot import.
export const FRIENDLY = 1;
export const HOSTILE = -1;
const SHOWN_TO_OWNER = 40;

export interface TokenDefaults {
  readonly actorLink: boolean;
  readonly disposition: typeof FRIENDLY | typeof HOSTILE;
  readonly displayBars: typeof SHOWN_TO_OWNER;
  readonly bar1: { readonly attribute: string | null };
  readonly sight: { readonly enabled: boolean };
  readonly lockRotation: true;
}

/** What the token of a team's member has, whatever its type says. */
export const MEMBER_TOKEN = { actorLink: true, sight: { enabled: true } } as const;

/** Whether an actor's `system` marks it as one of the GM's opposition. */
export function isAntagonist(system: unknown): boolean {
  return typeof system === "object" && system !== null && "antagonist" in system && system.antagonist === true;
}

/** The token settings of a new actor. Each token of an antagonist is a hostile creature of its own, whatever its type. */
export function tokenDefaults(type: string, system?: unknown): TokenDefaults {
  const opposed = isAntagonist(system) && { linked: false, friendly: false };
  const { linked = true, friendly = true, bar = null } = { ...ACTOR_TYPES[type], ...opposed };
  return {
    actorLink: linked,
    disposition: friendly ? FRIENDLY : HOSTILE,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: bar },
    // However a scene is lit, it is black to a player whose tokens have no sight.
    sight: { enabled: linked },
    // Foundry otherwise turns a token to face where it moves.
    lockRotation: true,
  };
}

/** The address of a picture named `palette/icon`. The build draws each one that a game or a pack names. */
export function iconPath(icon: string): string {
  return systemPath(`icons/${icon}.svg`);
}

/** On a card that is about the whole party or the world. It suits any setting. */
export const WORLD_ICON = "slate/compass";

/** The frames that a token may have. */
export const FRAMES = ["friendly", "hostile", "neutral"] as const;
export type Frame = (typeof FRAMES)[number];

/** The address of a picture as a round token. The build draws each character's picture in every frame. */
export function tokenPath(icon: string, frame: Frame): string {
  return systemPath(`tokens/${frame}/${icon}.svg`);
}

export function defaultImage(type = ""): string | undefined {
  const declared = ACTOR_TYPES[type] ?? ITEM_TYPES[type];
  return declared && iconPath(declared.icon);
}
