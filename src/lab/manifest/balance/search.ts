// Finds the nearest version of an ability that is readable and fair, by the measure of the abilities study.
import { same } from "../../../rules/changes.ts";
import { isRolled, payloadOf } from "../../../rules/manifest/ability.ts";
import { type Ruleset, type RulesChoice, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { count } from "../../../rules/numbers.ts";
import { FAIR, type Rate, rateOf } from "../../rates.ts";
import { playGroups } from "../../run.ts";
import { addTotals } from "../../totals.ts";
import type { NamedAbility } from "../matchup.ts";
import type { Roster } from "../roster.ts";
import { MANIFEST_LAB, type ManifestRun } from "../run.ts";
import { emptyManifestTotals } from "../statistics.ts";
import { abilityTrial, RECIPE_COUNT } from "../team-recipes.ts";
import { AmountSearch, isReadable, tunableScores, withAmount } from "./amounts.ts";
import { otherShapes } from "./shapes.ts";

/** A first look at a version, and the battles that are added if it may be fair. */
const BATTLES = { look: 4 * RECIPE_COUNT, more: 18 * RECIPE_COUNT };
/** How far from a half a first look may be, and still be followed up; and how near a version must be to end the search. */
const OFF = { worthMore: 0.11, settled: 0.045 };
/** The most versions of one effect that are tried, and the most of those that get more than a first look, by the best so far. */
const MOST_TRIALS = { fair: { all: 10, full: 4 }, unfair: { all: 16, full: 7 } };

/** One version's win rate in one ruleset. */
interface Trial {
  readonly ability: NamedAbility;
  readonly winRate: Rate;
}

export interface RulesetBalance {
  readonly ruleset: Ruleset;
  readonly before: Rate;
  readonly after: Rate;
  /** Whether the version that is proposed is fair in this ruleset. */
  readonly fair: boolean;
  /** Where it is not, the nearest to a half that any version came. */
  readonly nearest?: Rate;
}

export interface Balance {
  readonly name: string;
  readonly changed: boolean;
  readonly before: NamedAbility;
  readonly after: NamedAbility;
  readonly rulesets: readonly RulesetBalance[];
}

export interface BalanceRun extends Pick<ManifestRun, "seed" | "lanes"> {
  /** The rules to be fair under, with one set for each ruleset. */
  readonly choices: readonly RulesChoice[];
  /** Its abilities are the rivals. */
  readonly roster: Roster;
  /** Hears of the share of the search that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Whether its whole interval is within the fair win rates. */
export function isFair({ low, high }: Rate): boolean {
  return low >= FAIR.min && high <= FAIR.max;
}

function offOf({ winRate }: Trial): number {
  return Math.abs(winRate.rate - 0.5);
}

function readsWell(ability: NamedAbility, ruleset: Ruleset): boolean {
  return !isRolled(ability) || tunableScores(ability).every((score) => isReadable(payloadOf(ability, ruleset)[score]));
}

/** The search in one ruleset. */
class Tuner {
  readonly trials: Trial[] = [];

  constructor(
    readonly choice: RulesChoice,
    private readonly run: BalanceRun,
    private readonly onTrial: () => void,
  ) {}

  /** `inFull` plays every battle, however the first ones go. */
  async measure(ability: NamedAbility, inFull = false): Promise<Trial> {
    const { roster, seed, lanes } = this.run;
    const group = [abilityTrial(this.choice, roster, ability)];
    const totals = emptyManifestTotals();
    for (const [stage, battles] of [BATTLES.look, BATTLES.more].entries()) {
      const [played = totals] = await playGroups(MANIFEST_LAB, group, {
        battles,
        seed: (2 * seed + stage) >>> 0,
        ...(lanes && { lanes }),
      });
      addTotals(totals, played);
      if (!inFull && Math.abs(rateOf(totals.wins[0] ?? 0, totals).rate - 0.5) > OFF.worthMore) break;
    }
    const trial = { ability, winRate: rateOf(totals.wins[0] ?? 0, totals) };
    this.trials.push(trial);
    this.onTrial();
    return trial;
  }

  isGood({ ability, winRate }: Trial): boolean {
    return isFair(winRate) && readsWell(ability, this.choice.ruleset);
  }

  /** The best version that differs from this one only in its amounts. It may still be unfair. */
  async tune(start: Trial): Promise<Trial> {
    if (this.isGood(start) || !isRolled(start.ability)) return start;
    const { ruleset, houseRules } = this.choice;
    const rules = rulesFor(ruleset, houseRules);
    const scores = tunableScores(start.ability);
    const rounded = scores.reduce((ability, score) => {
      const amount = isReadable(payloadOf(ability, ruleset)[score])
        ? null
        : new AmountSearch(rules, ability, score).next();
      return amount ? withAmount(ability, ruleset, score, amount) : ability;
    }, start.ability);
    let best = rounded === start.ability ? start : await this.measure(rounded);
    for (const score of scores) {
      if (this.isGood(best)) break;
      const search = new AmountSearch(rules, best.ability, score);
      let [last, full] = [best, 0];
      for (let tried = 0; offOf(best) > OFF.settled; tried++) {
        const most = MOST_TRIALS[this.isGood(best) ? "fair" : "unfair"];
        if (tried >= most.all || full >= most.full) break;
        search.note(payloadOf(last.ability, ruleset)[score], last.winRate.rate, offOf(last) <= OFF.settled);
        const amount = search.next();
        if (!amount) break;
        last = await this.measure(withAmount(best.ability, ruleset, score, amount));
        if (offOf(last) <= OFF.worthMore) full++;
        if (offOf(last) < offOf(best)) best = last;
      }
    }
    return best;
  }
}

/** One shape of the ability, with the best amounts for it in each ruleset. */
interface Attempt {
  readonly shape: Partial<NamedAbility>;
  readonly tuned: readonly Trial[];
  readonly fairIn: number;
}

/** The designer's ability in a shape, with each ruleset's amounts where those are fair. */
function proposalOf(ability: NamedAbility, tuners: readonly Tuner[], { shape, tuned }: Attempt): NamedAbility {
  return tuners.reduce<NamedAbility>(
    (proposal, tuner, index) => {
      const [{ ruleset }, trial] = [tuner.choice, tuned[index]];
      if (!trial || !tuner.isGood(trial) || !isRolled(ability)) return proposal;
      const [old, next] = [payloadOf(ability, ruleset), payloadOf(trial.ability, ruleset)];
      const changed = tunableScores(ability).filter((score) => !same(old[score], next[score]));
      return changed.reduce((all, score) => withAmount(all, ruleset, score, next[score]), proposal);
    },
    { ...ability, ...shape },
  );
}

async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) results.push(await work(item, index));
  return results;
}

/** It changes amounts first. Only if those leave it unfair somewhere does it try another range or area. */
export async function balanceAbility(ability: NamedAbility, run: BalanceRun): Promise<Balance> {
  let trials = 0;
  // The length of a search is not known, so the share nears 1 and never gets there.
  const onTrial = (): void => run.onProgress?.(1 - 0.75 ** (++trials / run.choices.length));
  const tuners = run.choices.map((choice) => new Tuner(choice, run, onTrial));
  const attempt = async (shape: Attempt["shape"], starts: readonly Trial[]): Promise<Attempt> => {
    const tuned = await inTurn(tuners, async (tuner, index) => {
      const start = starts[index] ?? (await tuner.measure(ability));
      return tuner.tune(Object.keys(shape).length > 0 ? await tuner.measure({ ...start.ability, ...shape }) : start);
    });
    return { shape, tuned, fairIn: count(tuned, (trial) => isFair(trial.winRate)) };
  };

  const before = await inTurn(tuners, (tuner) => tuner.measure(ability, true));
  const first = await attempt({}, before);
  const worst = first.tuned.reduce((one, other) => (offOf(other) > offOf(one) ? other : one));
  const isTooStrong = worst.winRate.rate > 0.5;
  // Where fair lies between two readable amounts, the amount beyond it may suit a reach that errs the other way.
  const isBetweenAmounts =
    isRolled(ability) &&
    tuners[first.tuned.indexOf(worst)]?.trials.some(({ winRate }) => winRate.rate > 0.5 !== isTooStrong);
  const shapes = [
    ...otherShapes(ability, isTooStrong),
    ...(isBetweenAmounts ? otherShapes(ability, !isTooStrong) : []),
  ];
  let best = first;
  for (const shape of shapes) {
    if (best.fairIn === tuners.length) break;
    const next = await attempt(shape, first.tuned);
    if (next.fairIn > best.fairIn) best = next;
  }

  const after = proposalOf(ability, tuners, best);
  const rulesets = await inTurn(tuners, async (tuner, index): Promise<RulesetBalance> => {
    const { ruleset } = tuner.choice;
    const [old = worst, trial = worst] = [before[index], best.tuned[index]];
    if (tuner.isGood(trial)) return { ruleset, before: old.winRate, after: trial.winRate, fair: true };
    const kept = best === first ? old : await tuner.measure(after, true);
    const nearest = tuner.trials.reduce((one, other) => (offOf(other) < offOf(one) ? other : one)).winRate;
    return { ruleset, before: old.winRate, after: kept.winRate, fair: isFair(kept.winRate), nearest };
  });
  return { name: ability.name, changed: !same(after, ability), before: ability, after, rulesets };
}
