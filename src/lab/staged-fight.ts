// A fight as a journal writes it: [[/fight scene=The Mill; level=normal; players; 2 x Rat; Miller (3+ players)]].
import { type Level, LEVELS } from "../bots/levels.ts";
import { Refusal } from "../rules/refusal.ts";

/** The word that stands for the players' characters. */
export const PLAYERS = "players";
const MOST_COPIES = 30;

interface Role {
  /** `PLAYERS`, or the name of a token or an actor. */
  readonly name: string;
  readonly copies: number;
  /** The fewest and the most players with whom it takes part. */
  readonly fewest: number;
  readonly most: number;
}

export interface StagedFight {
  /** Null for the scene in view. */
  readonly scene: string | null;
  /** Null for the world's usual level, and `none` for a fight that the GM plays. */
  readonly level: Level | "none" | null;
  /** In the order of their turns. */
  readonly roles: readonly Role[];
}

function readRole(part: string): Role {
  const [, copies = "1", name = "", fewest, orMore, most] =
    /^(?:(\d+) ?[x×] )?(.+?)(?: ?\((\d+)(?:(\+)|[-–](\d+))? players?\))?$/i.exec(part) ?? [];
  const role = {
    name: name.toLowerCase() === PLAYERS ? PLAYERS : name,
    copies: Number(copies),
    fewest: Number(fewest ?? 0),
    most: orMore ? Infinity : Number(most ?? fewest ?? Infinity),
  };
  const isSound = role.copies >= 1 && role.copies <= MOST_COPIES && role.fewest <= role.most;
  if (!isSound || (role.name === PLAYERS && name !== part)) throw new Refusal("fight.badPart", { given: part });
  return role;
}

/** Reads the text after `/fight`. The players go first unless it gives them a place. */
export function readStagedFight(text: string): StagedFight {
  let scene: StagedFight["scene"] = null;
  let level: StagedFight["level"] = null;
  const roles: Role[] = [];
  for (const part of text.split(";").map((one) => one.replaceAll(/\s+/g, " ").trim())) {
    const [, key, value = ""] = /^(\w+) ?= ?(.*)$/.exec(part) ?? [];
    const known = [...LEVELS, "none" as const].find((one) => one === value.toLowerCase());
    if (key?.toLowerCase() === "scene" && value) scene = value;
    else if (key?.toLowerCase() === "level" && known) level = known;
    else if (key) throw new Refusal("fight.badPart", { given: part });
    else if (part) roles.push(readRole(part));
  }
  const places = roles.filter(({ name }) => name === PLAYERS).length;
  if (places > 1) throw new Refusal("fight.badPart", { given: PLAYERS });
  if (roles.length === places) throw new Refusal("fight.noFoes");
  return { scene, level, roles: places === 0 ? [readRole(PLAYERS), ...roles] : roles };
}

/** The names of those who fight with this many players, in order, once for each copy. */
export function castFor({ roles }: StagedFight, players: number): string[] {
  return roles
    .filter(({ fewest, most }) => fewest <= players && players <= most)
    .flatMap(({ name, copies }) => Array.from({ length: copies }, () => name));
}
