// What the list of targets may tell this user of a Manifestation.
import { hasFallen } from "../../../rules/manifest/battle.ts";
import { distanceBetween } from "../../../rules/manifest/board.ts";
import { type Emotion, isCaustic } from "../../../rules/manifest/emotions.ts";
import { clamp } from "../../../rules/numbers.ts";
import type { TargetFacts } from "../../core/dialogs/target-candidates.ts";
import { mayKnowHealth } from "../../core/documents/health.ts";
import { isInSight, tokenOf } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { placeOf } from "./board.ts";
import { knownTypes } from "./known-types.ts";
import { SceneGrid } from "./scene-grid.ts";

type MaybeToken = TokenDocument.Implementation | null;

/** The ability that is being aimed. */
export interface Aimed {
  readonly range: number;
  /** Its user's Type, if it is an attack. */
  readonly attack: Emotion | null;
}

/** A bar is read to the nearest tenth, and is neither empty nor full unless the creature is. */
function healthOf(model: ManifestationModel): TargetFacts["health"] {
  const [known, value, max] = [mayKnowHealth(model.parent), model.lp.value, model.maxLp];
  if (known === "numbers") return { share: value / max, text: t("Manifestation.lp", { value, max }) };
  if (!known) return null;
  const tenths = value === max ? 10 : clamp(Math.round((10 * value) / max), { min: 1, max: 9 });
  return { share: tenths / 10, text: t("Targets.share", { percent: 10 * tenths }) };
}

function spacesBetween(from: MaybeToken, to: MaybeToken): number | null {
  return from?.parent && to ? distanceBetween(new SceneGrid(from.parent).kind, placeOf(from), placeOf(to)) : null;
}

/** A player is told of one who is off the field only if they can see it, or read its sheet. The stored are left out. */
function absenceOf(model: ManifestationModel, isSeen: boolean): string | null {
  const isTold = !model.isStored && !model.captured && (isSeen || mayKnowHealth(model.parent));
  return isTold ? t(hasFallen(model) ? "Targets.fallen" : "Targets.benched") : null;
}

/** `aimed` is null for an item, which has no range. A token that the user cannot see counts as none. */
export function factsFor(
  user: Actor.Implementation | null,
  aimed: Aimed | null,
): (actor: Actor.Implementation) => Omit<TargetFacts, "isAlly"> {
  const ownToken = user && tokenOf(user);
  const mayKnowType = knownTypes();
  return (actor) => {
    const [model, placed]: [unknown, MaybeToken] = [actor.system, tokenOf(actor)];
    const token = placed && isInSight(placed) ? placed : null;
    const none = { distance: null, inReach: null, health: null, mark: null, absence: null };
    if (!(model instanceof ManifestationModel)) return none;
    if (!model.isInPlay) return { ...none, absence: absenceOf(model, token !== null) };
    if (!aimed) return { ...none, health: healthOf(model) };
    const distance = spacesBetween(ownToken, token);
    const caustic = aimed.attack && isCaustic(currentRules(), aimed.attack, model.emotion) && mayKnowType(actor);
    return {
      distance,
      inReach: distance === null ? null : distance <= aimed.range,
      health: healthOf(model),
      mark: caustic ? { glyph: "caustic", text: t("Targets.caustic") } : null,
      absence: null,
    };
  };
}
