// One member of a team, as an Agent's sheet and the turn bar show it.
import { healAmount, whyNoHealing } from "../../../rules/manifest/agent-actions.ts";
import { hasFallen, isOnField, teamIn } from "../../../rules/manifest/battle.ts";
import { levelOf } from "../../../rules/manifest/conditions.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { t } from "../../core/text/translate.ts";
import type { AbilityModel } from "../ability/model.ts";
import { absenceOf } from "../manifestation/absence.ts";
import type { ManifestationModel } from "../manifestation/model.ts";
import { type ConditionView, conditionView } from "../rules/conditions.ts";
import { currentRules } from "../rules/setting.ts";
import { type InvestmentContext, investmentContext } from "./turn-context.ts";
import type { TurnWindow } from "./turn-controls.ts";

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
  /** The label of the button that heals it, if that is offered. */
  readonly healing: string | null;
  /** Null without the variant Weight. */
  readonly weight: number | null;
  readonly conditions: readonly (ConditionView & { readonly level: number })[];
  readonly abilities: readonly { readonly ability: AbilityModel; readonly about: string }[];
  readonly investment: InvestmentContext | null;
}

/** `battle` is null for a team in a pack. */
export function memberSlot(window: TurnWindow, model: ManifestationModel, battle: Battle | null): MemberSlot {
  const { state, parent: actor } = model;
  const member = battle?.manifestations.find(({ id }) => id === actor.uuid);
  const hasAgent = !(battle && member && teamIn(battle, member.team).wild);
  const isTended = hasAgent && member !== undefined;
  const [rules, max] = [currentRules(), model.maxLp];
  const fallen = hasFallen(state);
  const mayHeal = isTended && isOnField(state) && !whyNoHealing(rules, state);
  return {
    uuid: actor.uuid,
    name: actor.name,
    model,
    number: window.slots.indexOf(actor.uuid) + 1,
    lp: { value: state.lp.value, max, share: state.lp.value / max },
    away: absenceOf(model),
    hasAgent,
    mayBringOn: isTended && !isOnField(state) && (!fallen || (rules.remanifesting && !state.captured)),
    healing: mayHeal ? t("Agent.heal", { amount: healAmount(rules, state), count: rules.healCost }) : null,
    weight: rules.weight ? state.weight : null,
    conditions: rules.conditions
      .filter(({ id }) => levelOf(state.conditions, id) > 0)
      .map((condition) => ({ ...conditionView(condition), level: levelOf(state.conditions, condition.id) })),
    abilities: model.abilities.map((ability) => ({ ability, about: ability.describe() })),
    investment: battle && member && isOnField(state) ? investmentContext(window, battle, member) : null,
  };
}
