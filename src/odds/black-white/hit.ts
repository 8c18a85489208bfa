// What a Challenge that is not yet rolled may do to a hit. Each total is landed by the rules themselves.
import { aftermath } from "../../rules/black-white/challenge.ts";
import type { Character } from "../../rules/black-white/character.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import { attackTime, withDefence } from "../../rules/black-white/defences.ts";
import { levelsCancelled } from "../../rules/black-white/hit.ts";
import { type ChallengeOutcome, readChallenge, SIDES, ULTIMATE, voidOutcome } from "../../rules/black-white/outcome.ts";
import { partsOf } from "../../rules/black-white/powers.ts";
import { planChallenge } from "../../rules/black-white/roll.ts";
import {
  attackOf,
  characterIn,
  type Encounter,
  type OpenAttack,
  withCharacters,
} from "../../rules/black-white/state.ts";
import { landTogether } from "../../rules/black-white/volley.ts";
import { sumParts } from "../../rules/numbers.ts";
import { weightAt } from "../chance.ts";
import { sumsByFours } from "./sums.ts";

/** One way that a hit may go. */
export interface HitChance {
  readonly chance: number;
  /** The target afterwards. */
  readonly target: Character;
  /** The levels that land, those that a Geistesser absorbs included. */
  readonly levels: number;
  readonly struck: boolean;
}

export function isStopped({ levels, struck }: HitChance): boolean {
  return levels === 0 && !struck;
}

/** The chance of each total, with and without an Ultimate. */
function outcomesOf(encounter: Encounter, command: Command<"challenge">): [ChallengeOutcome, number][] {
  const { pool } = planChallenge(encounter, command);
  const { origami, white, black } = command.declaration;
  if (!pool) return [[voidOutcome(white + black > 0), 1]];
  const [dice, bonus] = [sumParts(pool.dice), sumParts(pool.bonus)];
  const merged = new Map<string, [ChallengeOutcome, number]>();
  sumsByFours(dice, (fours, others, scale) => {
    const faces = Array.from({ length: fours }, () => ULTIMATE.face);
    for (let rest = dice - fours; rest <= SIDES * (dice - fours); rest++) {
      // Only the 4s are told apart, so the other dice count as a bonus.
      const outcome = readChallenge(faces, bonus + rest, origami);
      const key = `${outcome.total} ${outcome.ultimate}`;
      const chance = weightAt(others, rest) * scale;
      if (chance > 0) merged.set(key, [outcome, chance + (merged.get(key)?.[1] ?? 0)]);
    }
  });
  return [...merged.values()];
}

function land(encounter: Encounter, attacks: readonly OpenAttack[], target: string, chance: number): HitChance {
  const { state, hits } = landTogether({ ...encounter, attacks }, target);
  return {
    chance,
    target: characterIn(state, target),
    levels: sumParts(hits.flatMap(({ parts }) => parts).filter(({ source }) => source !== "absorbed")),
    struck: hits.some(({ struck }) => struck),
  };
}

/** What an attack does to a target who makes no new defence. No Strike is made to kill. */
export function attackOdds(encounter: Encounter, command: Command<"challenge">, target: string): HitChance[] {
  const { talons, power } = command.declaration;
  const levels = power ? partsOf(power).levels : 0;
  const aimed = { id: "", who: command.who, targets: [target], resolved: [], time: attackTime(encounter) };
  return outcomesOf(encounter, command).map(([outcome, chance]) =>
    land(encounter, [{ ...aimed, ...attackOf(outcome), talons, levels, mayKill: false }], target, chance),
  );
}

/** What attacks that land together do once this defence has answered, beside any other. The cost of an imbalance is left out. */
export function defenceOdds(
  encounter: Encounter,
  command: Command<"challenge">,
  ...attacks: readonly OpenAttack[]
): HitChance[] {
  const { who, answers, protects } = command;
  const { character } = planChallenge(encounter, command);
  const answer = {
    id: "",
    secrecy: "public",
    answers,
    during: null,
    ...(protects && { protects }),
  } as const;
  return outcomesOf(encounter, command).map(([outcome, chance]) => {
    const { total, ultimate } = outcome;
    const defence = { ...answer, total, block: ultimate === "block", fortress: ultimate === "fortress" };
    const roller = withDefence(aftermath(character, outcome), defence);
    return land(withCharacters(encounter, roller), attacks, protects ?? who, chance);
  });
}

/** The levels that a defence would cancel of an ordinary hit, however large. */
export function cancelOdds(encounter: Encounter, command: Command<"challenge">): { levels: number; chance: number }[] {
  return outcomesOf(encounter, command).map(([{ total, ultimate }, chance]) => ({
    levels: levelsCancelled({ total, block: ultimate === "block" }),
    chance,
  }));
}
