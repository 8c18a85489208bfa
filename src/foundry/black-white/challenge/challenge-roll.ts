import type { Challenge } from "../../../rules/black-white/challenge.ts";
import type { Quality } from "../../../rules/black-white/character.ts";
import { type ChallengeOutcome, readChallenge, SIDES } from "../../../rules/black-white/outcome.ts";
import { type Part, sum, sumParts } from "../../../rules/numbers.ts";

interface Options extends Roll.Options {
  readonly origami?: readonly Quality[];
}

/** A d6 term for each source, so that White and Black dice keep their colours. */
export class ChallengeRoll extends Roll {
  declare options: Options;

  static of(dice: readonly Part[], bonus = 0, origami: readonly Quality[] = []): ChallengeRoll {
    const terms = dice.map(({ source, amount }) => `${amount}d${SIDES}[${source}]`);
    if (bonus > 0 || terms.length === 0) terms.push(String(bonus));
    const options: Options = { origami };
    return new ChallengeRoll(terms.join(" + "), {}, options);
  }

  /** Risk imbalance, with a d6 for each White. */
  static ofRisk(white: number): ChallengeRoll {
    return ChallengeRoll.of(white > 0 ? [{ source: "white", amount: white }] : []);
  }

  /** A Challenge's pool, and then any Risk imbalance. A Void Skill has neither. */
  static allOf({ pool, risk }: Challenge, origami: readonly Quality[]): ChallengeRoll[] {
    const rolls = pool ? [ChallengeRoll.of(pool.dice, sumParts(pool.bonus), origami)] : [];
    return risk === undefined ? rolls : [...rolls, ChallengeRoll.ofRisk(risk)];
  }

  get faces(): { face: number; source: string }[] {
    return this.dice.flatMap((term) => term.values.map((face) => ({ face, source: term.options.flavor ?? "" })));
  }

  get outcome(): ChallengeOutcome {
    const faces = this.faces.map(({ face }) => face);
    return readChallenge(faces, (super.total ?? 0) - sum(faces), this.options.origami ?? []);
  }

  /** With the 4s that an Ultimate counts as 6s. */
  override get total(): number | undefined {
    return this._evaluated ? this.outcome.total : super.total;
  }
}

/** The numbers that these Rolls show, in order, as a command carries them. */
export function facesOf(rolls: readonly ChallengeRoll[]): number[] {
  return rolls.flatMap((roll) => roll.faces.map(({ face }) => face));
}
