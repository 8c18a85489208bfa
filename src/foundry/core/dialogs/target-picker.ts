// The list of targets in a dialog.
import { actorAt, type ActorRef } from "../documents/lookup.ts";
import { isKnown, refOf } from "../documents/names.ts";
import { isTargetable } from "../models/actor-model.ts";
import { t } from "../text/translate.ts";
import {
  type Candidate,
  candidatesFor,
  CIRCLE,
  GROUPS,
  type TargetFacts,
  type Targeting,
} from "./target-candidates.ts";

interface TargetOption extends ActorRef {
  /** Names its box, and stays the same when a tick moves it out of the fold. */
  readonly key: number;
  readonly checked: boolean;
  readonly isAbsent: boolean;
  /** The name of its team's leader. */
  readonly note: string | null;
  readonly facts: TargetFacts | null;
}

/** The context of `components/target-picker`. */
export interface TargetPicker {
  readonly inRows: boolean;
  readonly groups: readonly { readonly label: string | null; readonly options: readonly TargetOption[] }[];
  /** Those who are out of the fight. */
  readonly folded: readonly TargetOption[];
  /** The same for a menu, when there are too many to show one by one. */
  readonly others: readonly TargetOption[];
}

/** The context of `dialogs/targets`. */
export interface TargetsForm {
  readonly about: string | null;
  readonly picker: TargetPicker;
}

const MOST_OTHERS_SHOWN = 20;

/** The widest circle that is listed in the open: the first with someone to aim at, unless that is a whole large world. */
function widestCircle(candidates: readonly Candidate[], folds: boolean): number {
  const inPlay = candidates.filter(({ actor }) => isTargetable(actor));
  const intended = folds ? inPlay.filter(({ group }) => group !== "otherSide") : [];
  const isCrowded = inPlay.filter(({ circle }) => circle === CIRCLE.world).length > MOST_OTHERS_SHOWN;
  return intended.reduce((least, { circle }) => Math.min(least, circle), isCrowded ? CIRCLE.scene : CIRCLE.world);
}

function labelOf(group: Candidate["group"], helps: boolean): string {
  if (group === "otherSide") return t(`Targets.${helps ? "Foes" : "Allies"}.unmeasured`);
  return t(`Targets.${helps ? "Allies" : "Foes"}.${group}`);
}

/** A player is not told whose a creature is until they have met it, or can read its sheet. */
function leaderName({ actor, leader, circle }: Candidate): string | null {
  const isMet = circle < CIRCLE.world || actor.testUserPermission(game.user, "OBSERVER");
  const ref = leader && isMet ? refOf(leader) : null;
  return ref && isKnown(ref) ? ref.name : null;
}

export function targetPicker(targeting: Targeting, chosen: readonly ActorRef[]): TargetPicker {
  const ticked = chosen.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  const candidates = candidatesFor(targeting, ticked);
  const inRows = "factsOf" in targeting;
  const widest = widestCircle(candidates, inRows);
  const options = candidates.map((candidate, key) => {
    const { actor, ref, facts, group, circle } = candidate;
    const checked = ticked.includes(actor);
    const isAbsent = !checked && !isTargetable(actor);
    const isListed = checked || (!isAbsent && circle <= widest);
    return { ...ref, key, checked, isAbsent, note: leaderName(candidate), facts, group, circle, isListed };
  });
  const [listed, rest] = [options.filter(({ isListed }) => isListed), options.filter(({ isListed }) => !isListed)];
  const groups = inRows
    ? GROUPS.map((group) => ({
        label: labelOf(group, targeting.helps ?? false),
        options: listed.filter((option) => option.group === group),
      }))
    : [{ label: null, options: listed }];
  const isMenu = !inRows || rest.length > MOST_OTHERS_SHOWN;
  const others = isMenu ? rest.filter(({ isAbsent }) => !isAbsent) : [];
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  return {
    inRows,
    groups: groups.filter((group) => group.options.length > 0),
    folded: isMenu ? [] : rest.toSorted((one, other) => one.circle - other.circle),
    others: others.toSorted((one, other) => collator.compare(one.name, other.name)),
  };
}
