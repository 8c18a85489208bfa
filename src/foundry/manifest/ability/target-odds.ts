// The odds on a target, with its shield, its conditions and any guard. They are for a user who may know those.
import { landingOdds } from "../../../odds/manifest/ability.ts";
import type { ScoreChance } from "../../../odds/manifest/power-roll.ts";
import type { Payload } from "../../../rules/manifest/ability.ts";
import { hasFallen, isOnField, manifestationIn } from "../../../rules/manifest/battle.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import { formatChance, formatMean } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import { mayObserve } from "../program/guess.ts";
import type { UsePlan } from "./plan.ts";

/** More would crowd the dialog. */
const MOST_LINES = 3;

/** A line for each target that stands to lose LP. */
export function oddsOnTargets(
  { table, user, targets }: UsePlan,
  payload: Payload,
  outcomes: readonly ScoreChance[],
): string[] {
  const battle = { ...table.battle, manifestations: table.battle.manifestations.filter(({ id }) => mayObserve(id)) };
  const caught = targets.map(({ uuid }) => uuid);
  const lines = targets.flatMap(({ uuid, name }) => {
    const target = battle.manifestations.find(({ id }) => id === uuid);
    if (!target || !isOnField(target)) return [];
    const landings = landingOdds(battle, user, target, payload, outcomes, caught);
    const meanOf = (value: (after: Manifestation) => number): number =>
      sum(landings.map(({ state, chance }) => chance * value(manifestationIn(state, uuid))));
    const [lost, falls] = [meanOf(({ lp }) => target.lp.value - lp.value), meanOf((after) => Number(hasFallen(after)))];
    const isCertain = landings.every(({ state }) => hasFallen(manifestationIn(state, uuid)));
    return lost > 0
      ? [t("Odds.onTarget", { name, lost: formatMean(lost), falls: formatChance(isCertain ? 1 : falls) })]
      : [];
  });
  return lines.slice(0, MOST_LINES);
}
