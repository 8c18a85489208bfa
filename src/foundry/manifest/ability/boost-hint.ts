// The line under a Boost button, which says what the next point buys.
import { type KnownTargets, nextBoost } from "../../../rules/manifest/next-boost.ts";
import { type Score, scoreOf } from "../../../rules/manifest/power-roll.ts";
import type { AbilityUse } from "../../../rules/manifest/state.ts";
import { mayKnowHealth } from "../../core/documents/health.ts";
import { actorAt, type ActorRef, modelAt } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { TableReading } from "../battle/reading.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { describeEffect } from "./effect-text.ts";

/** Null unless this user may know the numbers of every target. It has no map, where a push could find someone hidden. */
function knownTargets({ user }: AbilityUse, refs: readonly ActorRef[]): KnownTargets | null {
  const actors = refs.map(({ uuid }) => modelAt(uuid, ManifestationModel)?.parent ?? null);
  const roller = actorAt(user);
  if (!roller || refs.length === 0 || !actors.every((one) => one && mayKnowHealth(one) === "numbers")) return null;
  return { battle: new TableReading([roller, ...actors]).battle, user, targets: refs.map(({ uuid }) => uuid) };
}

/** `targets` are those of the use that this user is shown. A bare Power Roll has no effects to tell of. */
export function boostHints(use: AbilityUse, targets: readonly ActorRef[]): Record<keyof Score, string> | null {
  const { payload } = use;
  if (!payload) return null;
  const known = knownTargets(use, targets);
  const hintFor = (boosted: keyof Score): string => {
    const next = nextBoost(payload, scoreOf(use.parts, use.boost), boosted, known);
    if (!next) return t("Use.Next.never");
    const felled = targets.flatMap(({ uuid, name }) => (next.fells.includes(uuid) ? [name] : []));
    const effects = formatList(next.effects.map(describeEffect)) || t("Use.Next.hit");
    const gain = felled.length > 0 ? t("Use.Next.fells", { effects, names: formatList(felled) }) : effects;
    return t("Use.Next.points", { count: next.points, gain });
  };
  return { power: hintFor("power"), sync: hintFor("sync") };
}
