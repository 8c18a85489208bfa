// One member of a team, as an Agent's sheet and the turn bar show and play it.
import { type Condition, CONDITIONS } from "../../../rules/manifest/ability.ts";
import { hasFallen, isOnField, maxLp, teamIn } from "../../../rules/manifest/battle.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { readChoice } from "../../core/choices.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { wantsDialog } from "../../core/settings.ts";
import { t } from "../../core/text/translate.ts";
import { ownerAction } from "../../core/window-actions.ts";
import type { AbilityModel } from "../ability/model.ts";
import { playForAgent } from "../agent/play.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import type { InvestmentContext, TurnWindow } from "./turn-controls.ts";

/** The context of `components/member`. */
export interface MemberSlot {
  readonly uuid: string;
  readonly name: string;
  readonly model: ManifestationModel;
  /** The number key that gives it a die. */
  readonly number: number;
  readonly lp: { readonly value: number; readonly max: number; readonly share: number };
  /** Why it is off the field. */
  readonly away: string | null;
  /** Whether it has an Agent, whose actions heal it, ease its conditions and bring it on. */
  readonly hasAgent: boolean;
  readonly mayBringOn: boolean;
  readonly mayHeal: boolean;
  readonly conditions: readonly { readonly key: Condition; readonly level: number }[];
  readonly abilities: readonly { readonly ability: AbilityModel; readonly about: string }[];
  readonly investment: InvestmentContext | null;
}

/** What the buttons of `components/member` do. */
export const MEMBER_ACTIONS = {
  heal: ownerAction(({ actor }: TurnWindow, { member: who = "" }) => playForAgent(actor, { kind: "heal", who })),
  ease: ownerAction(({ actor }: TurnWindow, { member: who = "", condition }) =>
    playForAgent(actor, { kind: "ease", who, condition: readChoice(CONDITIONS, condition, "seething") }),
  ),
  bringOn: ownerAction(({ actor }: TurnWindow, { member: who = "" }) => playForAgent(actor, { kind: "bringOn", who })),
  useAbility: ownerAction((_window: TurnWindow, { member = "", ability }, event) =>
    modelAt(member, ManifestationModel)?.roll({ ability }, { dialog: wantsDialog(event) }),
  ),
};

/** `battle` is null for a team in a pack. */
export function memberSlot({ slots, turn }: TurnWindow, model: ManifestationModel, battle: Battle | null): MemberSlot {
  const { state, parent: actor } = model;
  const member = battle?.manifestations.find(({ id }) => id === actor.uuid);
  const hasAgent = !(battle && member && teamIn(battle, member.team).wild);
  const isTended = hasAgent && member !== undefined;
  const max = maxLp(state);
  const fallen = hasFallen(state);
  return {
    uuid: actor.uuid,
    name: actor.name,
    model,
    number: slots.indexOf(actor.uuid) + 1,
    lp: { value: state.lp.value, max, share: state.lp.value / max },
    away: isOnField(state) ? null : t(fallen ? "Manifestation.fallen" : "Manifestation.benched"),
    hasAgent,
    mayBringOn: isTended && !isOnField(state) && (!fallen || currentRules().remanifesting),
    mayHeal: isTended && isOnField(state) && state.lp.value < max,
    conditions: CONDITIONS.map((key) => ({ key, level: state.conditions[key] })).filter(({ level }) => level > 0),
    abilities: model.abilities.map((ability) => ({ ability, about: ability.describe() })),
    investment: battle && member && isOnField(state) ? turn.investment(battle, member) : null,
  };
}
