import { type Part, sumParts } from "../numbers.ts";
import { type Character, copyOf, extraLevels, flowOf, hasTrack, VULNERABLE } from "./character.ts";
import { flow, spend } from "./energy.ts";
import { descriptorsFor, SUCCESS } from "./outcome.ts";

export const WOUND_RULES = ["asWritten", "cumulative"] as const;
export type WoundRule = (typeof WOUND_RULES)[number];

const BLOCK_LEVELS = 5;
const STRIKE_CORPOREALITY = 4;

export interface Attack {
  readonly total: number;
  readonly talons: boolean;
  /** The levels that a GM's own Power adds. */
  readonly levels?: number;
  readonly strike: boolean;
  /** Whether the attacker offers a point to make a Strike kill. */
  readonly kill: boolean;
}

export interface Defence {
  readonly total: number;
  readonly block: boolean;
}

type LevelSource = "success" | "descriptors" | "talons" | "power" | "defence" | "block" | "alreadyHurt" | "absorbed";

export interface Hit {
  readonly target: Character;
  /** The levels that were added and cancelled, in order. They add up to what reached the track or the Corporeality. */
  readonly parts: readonly Part<LevelSource>[];
  readonly struck: boolean;
  readonly killed: boolean;
}

function levelsOf(total: number): number {
  return total >= SUCCESS ? 1 + descriptorsFor(total) : 0;
}

/** The levels that a successful attack carries. */
export function levelsCarried({ total, talons, levels = 0 }: Omit<Attack, "kill">): number {
  return levelsOf(total) + Number(talons) + levels;
}

/** The levels that a defence cancels, unless the attack is a Strike that it does not Block. */
export function levelsCancelled({ total, block }: Defence): number {
  return Math.max(block ? BLOCK_LEVELS : 0, levelsOf(total));
}

export function resolveHit(target: Character, attack: Attack, defence: Defence | null, rule: WoundRule): Hit {
  if (attack.total < SUCCESS) return { target, parts: [], struck: false, killed: false };
  const struck = attack.strike && !defence?.block;
  const killed = struck && attack.kill;

  const parts: Part<LevelSource>[] = [
    { source: "success", amount: 1 },
    { source: "descriptors", amount: descriptorsFor(attack.total) },
    { source: "talons", amount: attack.talons ? 1 : 0 },
    { source: "power", amount: attack.levels ?? 0 },
  ];
  const cancel = (source: LevelSource, most: number): number => {
    const amount = Math.min(most, sumParts(parts));
    parts.push({ source, amount: -amount });
    return amount;
  };
  if (defence?.block) cancel("block", levelsCancelled(defence));
  else if (defence && !struck) cancel("defence", levelsCancelled(defence));
  if (rule === "asWritten" && hasTrack(target) && target.wounds > 0 && target.wounds < VULNERABLE) {
    cancel("alreadyHurt", 1);
  }
  const absorbed = cancel("absorbed", extraLevels(target));

  return {
    target: takeLevels(target, { levels: sumParts(parts), absorbed, struck, killed }),
    parts: parts.filter(({ amount }) => amount !== 0),
    struck,
    killed,
  };
}

function takeLevels(
  target: Character,
  blow: { levels: number; absorbed: number } & Pick<Hit, "struck" | "killed">,
): Character {
  const { levels, struck, killed } = blow;
  const wounds = struck ? VULNERABLE : Math.min(VULNERABLE, target.wounds + levels);
  const hurt = copyOf(target);
  if (hasTrack(target)) hurt.wounds = wounds;
  if (hurt.type === "soulAgent") {
    hurt.dead ||= killed || (target.wounds === VULNERABLE && levels > 0);
    hurt.absorbed += blow.absorbed;
    return hurt;
  }
  const lost = hasTrack(target)
    ? Math.max(0, target.wounds + levels - VULNERABLE)
    : Math.max(levels, struck ? STRIKE_CORPOREALITY : 0);
  const { value, max } = hurt.corporeality;
  hurt.corporeality = { value: killed ? 0 : Math.max(0, value - lost), max };
  return hurt;
}

/** Killing outright costs a point of the attacker's tainted colour. */
export function energyAfterKill(attacker: Character): Character["energy"] {
  const faction = flowOf(attacker);
  return spend(attacker.energy, faction, { [flow(faction).tainted]: 1 });
}
