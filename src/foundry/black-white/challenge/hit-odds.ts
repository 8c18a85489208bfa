// What an attack is likely to do, and what a defence would stop, from only what this user may know.
import { attackOdds, cancelOdds, defenceOdds, type HitChance, isStopped } from "../../../odds/black-white/hit.ts";
import { chanceFromWeights } from "../../../odds/chance.ts";
import type { Bar } from "../../../odds/chart.ts";
import { type Character, extraLevels, isGone, VULNERABLE } from "../../../rules/black-white/character.ts";
import { defenceAgainst } from "../../../rules/black-white/defences.ts";
import { characterIn } from "../../../rules/black-white/state.ts";
import { sum } from "../../../rules/numbers.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { formatChance, formatMean } from "../../core/dialogs/odds.ts";
import { actorAt, type ActorRef } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { healthKey } from "../character/model.ts";
import { fightAround, readEncounter } from "../encounter/table.ts";
import { attacksAgainst, type PostedAttack } from "./attack.ts";
import { asKnown, asUnhurt, encounterOfAll, guardsOf, knowsHealthOf } from "./guards.ts";
import type { ChallengePlan } from "./plan.ts";

/** A less likely count gets no bar, and is added to the bar at its end of the chart. */
const LEAST_CHANCE_DRAWN = 0.005;

/** One way to put a roll's odds. */
export interface Forecast {
  readonly sentence: string;
  /** The same in a few words, to follow "One more White". */
  readonly brief: string;
  readonly lines: readonly string[];
  /** There is no chart where the lines list the outcomes by name. */
  readonly axis?: string;
  readonly bars?: readonly Bar[];
}

/** A bar for each count, given their chances by index. */
export function countBars(chances: readonly number[], isGood: (count: number) => boolean): Bar[] {
  const first = chances.findIndex((chance) => chance >= LEAST_CHANCE_DRAWN);
  if (first < 0) return [{ label: "0+", chance: sum(chances), good: isGood(0) }];
  const last = chances.findLastIndex((chance) => chance >= LEAST_CHANCE_DRAWN);
  return chances.slice(first, last + 1).map((own, offset) => {
    const count = first + offset;
    const fewer = count === first ? sum(chances.slice(0, first)) : 0;
    const more = count === last ? sum(chances.slice(last + 1)) : 0;
    const label = `${fewer > 0 ? "≤" : ""}${count}${more > 0 ? "+" : ""}`;
    return { label, chance: fewer + own + more, good: isGood(count) };
  });
}

type LevelChance = Pick<HitChance, "levels" | "chance">;

function chanceOf<One extends LevelChance>(all: readonly One[], holds: (one: One) => boolean): number {
  const weight = (wanted: boolean): number => sum(all.map((one) => (holds(one) === wanted ? one.chance : 0)));
  return chanceFromWeights(weight(true), weight(false));
}

function byLevels(all: readonly LevelChance[]): number[] {
  const length = Math.max(...all.map(({ levels }) => levels)) + 1;
  return Array.from({ length }, (_, count) => sum(all.map(({ levels, chance }) => (levels === count ? chance : 0))));
}

function meanLevels(all: readonly LevelChance[]): string {
  return formatMean(sum(all.map(({ levels, chance }) => levels * chance)));
}

/** The levels that land. A Strike that gets through has a bar to itself. */
function landingChart(hits: readonly HitChance[], isAttacker: boolean): Pick<Forecast, "axis" | "bars"> {
  const plain = hits.filter(({ struck }) => !struck);
  const strike = { label: t("Ultimate.strike.name"), chance: chanceOf(hits, ({ struck }) => struck), good: isAttacker };
  const bars = plain.length > 0 ? countBars(byLevels(plain), (levels) => levels > 0 === isAttacker) : [];
  return { axis: t("Odds.levelsLanding"), bars: strike.chance > 0 ? [...bars, strike] : bars };
}

/** What a hit leaves of its target, in a word or two, and a rank that grows with the harm. */
function endOf(before: Character, { target: after, levels }: HitChance): { end: string; rank: number } {
  if (isGone(after)) return { end: t("Odds.End.dead"), rank: Number.MAX_SAFE_INTEGER };
  if (before.type === "spirit" && after.type === "spirit" && after.corporeality.value < before.corporeality.value) {
    const amount = before.corporeality.value - after.corporeality.value;
    const end = t(after.corporeality.value > 0 ? "Odds.End.loses" : "Odds.End.incorporeal", { amount });
    return { end, rank: VULNERABLE + amount };
  }
  if (after.wounds !== before.wounds) return { end: t(healthKey(after)), rank: after.wounds };
  const isAbsorbed = levels > 0 && extraLevels(after) < extraLevels(before);
  return isAbsorbed ? { end: t("Odds.End.absorbed"), rank: -1 } : { end: t("Odds.End.unharmed"), rank: -2 };
}

/** Each way that the target may end up, from the least harm to the most. */
function endsOf(before: Character, hits: readonly HitChance[]): { end: string; chance: number }[] {
  const named = hits.map((hit) => ({ ...hit, ...endOf(before, hit) })).toSorted((one, other) => one.rank - other.rank);
  const ends = [...new Set(named.map(({ end }) => end))];
  return ends.map((end) => ({ end, chance: chanceOf(named, (hit) => hit.end === end) }));
}

/** A death is listed however unlikely it is. */
function listEnds(ends: ReturnType<typeof endsOf>): string {
  return ends
    .filter(({ end, chance }) => chance >= LEAST_CHANCE_DRAWN || end === t("Odds.End.dead"))
    .map(({ end, chance }) => `${end}\u00A0${formatChance(chance)}`)
    .join("\u00A0· ");
}

function carriedForecast(hits: readonly HitChance[], lines: readonly string[]): Forecast {
  const values = { chance: formatChance(chanceOf(hits, (hit) => !isStopped(hit))), levels: meanLevels(hits) };
  const [sentence, brief] = [t("Odds.Challenge.carries", values), t("Odds.Brief.levels", values)];
  return { sentence, brief, lines, ...landingChart(hits, true) };
}

function forecastOnTarget({ command }: ChallengePlan, ref: ActorRef): Forecast {
  const encounter = asKnown(readEncounter([command.who, ref.uuid], null, fightAround(ref.uuid, command.who)), ref.uuid);
  const target = characterIn(encounter, ref.uuid);
  const hits = attackOdds(encounter, command, ref.uuid);
  const standing = defenceAgainst(encounter.fight, { id: "", time: null }, target);
  const caveat = standing ? t("Odds.againstDefence", { total: standing.total }) : t("Odds.beforeDefence");
  if (!knowsHealthOf(ref.uuid)) return carriedForecast(hits, [caveat]);
  const ends = endsOf(target, hits);
  const { end, chance } = ends.reduce((likeliest, other) => (other.chance > likeliest.chance ? other : likeliest));
  const values = { name: THIS_USER.nameOf(ref), end, chance: formatChance(chance) };
  return {
    sentence: t("Odds.Challenge.likeliest", values),
    brief: t("Odds.Brief.likeliest", values),
    lines: [listEnds(ends), caveat],
  };
}

export function attackForecast(plan: ChallengePlan): Forecast {
  const { encounter, command, choices, character } = plan;
  const living = choices.targets.filter(({ uuid }) => !isGone(characterIn(encounter, uuid)));
  const [only, another] = living;
  if (only && !another) return forecastOnTarget(plan, only);
  const anyone = { ...asUnhurt(character.state), id: "anyone", defences: [], fortress: null };
  const hits = attackOdds({ ...encounter, characters: [character.state, anyone] }, command, anyone.id);
  const known = living.filter(({ uuid }) => knowsHealthOf(uuid));
  return carriedForecast(
    hits,
    known.map((ref) => forecastOnTarget(plan, ref).sentence),
  );
}

function answerForecast({ command }: ChallengePlan, posted: PostedAttack): Forecast {
  const { who, protects: shielded = who } = command;
  // Those on one card land together. One whose attacker has been deleted is dropped.
  const [first = posted, ...rest] = attacksAgainst(posted.card, shielded).filter(({ attack }) => actorAt(attack.who));
  const encounter = asKnown(encounterOfAll([first, ...rest], shielded, who), shielded);
  const hits = defenceOdds(encounter, command, ...encounter.attacks);
  const chance = formatChance(chanceOf(hits, isStopped));
  const hasRival = guardsOf(encounter, posted, shielded).some(({ protector }) => (protector ?? shielded) !== who);
  const forecast = {
    sentence: t("Odds.Challenge.stop", { chance }),
    brief: chance,
    lines: [
      ...(rest.length > 0
        ? [t(who === shielded ? "Odds.meetsAll" : "Odds.meetsOne", { attacks: rest.length + 1 })]
        : []),
      ...(hasRival ? [t("Odds.bestCounts")] : []),
    ],
  };
  if (!knowsHealthOf(shielded)) return { ...forecast, ...landingChart(hits, false) };
  return { ...forecast, lines: [listEnds(endsOf(characterIn(encounter, shielded), hits)), ...forecast.lines] };
}

/** With no attack to measure it against, or one whose total is a secret, it speaks of the levels that it cancels. */
export function defenceForecast(plan: ChallengePlan): Forecast {
  const { encounter, command, choices } = plan;
  const { answers } = choices;
  const shielded = characterIn(encounter, command.protects ?? command.who);
  const isAimed = answers?.attack.targets.includes(shielded.id) && answers.attack.who !== shielded.id;
  if (answers?.isReadable && isAimed && !isGone(shielded)) return answerForecast(plan, answers);
  const cancelled = cancelOdds(encounter, command);
  const chance = formatChance(chanceOf(cancelled, ({ levels }) => levels > 0));
  const values = { chance, levels: meanLevels(cancelled) };
  return {
    sentence: t("Odds.Challenge.cancels", values),
    brief: t("Odds.Brief.levels", values),
    lines: [],
    axis: t("Odds.levelsStopped"),
    bars: countBars(byLevels(cancelled), (levels) => levels > 0),
  };
}
