// What a Manifestation's sheet shows. It is loaded when the first is opened.
import { describeLpFormula } from "../../../lab/manifest/rules-text.ts";
import { valueAt } from "../../../rules/changes.ts";
import { isLegalSet } from "../../../rules/manifest/ability.ts";
import { manifestationIn } from "../../../rules/manifest/battle.ts";
import { CONDITION_LEVEL, levelOf } from "../../../rules/manifest/conditions.ts";
import { CAUSTIC_TO, NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import { dieSize, LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";
import { isKnown, refOf } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import { labWords } from "../../shared/lab/words.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import { agentOf } from "../agent/members.ts";
import { Table } from "../battle/table.ts";
import { type ConditionView, conditionView } from "../rules/conditions.ts";
import { currentRules } from "../rules/setting.ts";
import { type InvestmentContext, investmentContext, type TurnContext, turnContext } from "../turns/turn-context.ts";
import type { TurnWindow } from "../turns/turn-controls.ts";
import { absenceOf } from "./absence.ts";
import type { ManifestationModel } from "./model.ts";

/** With more LP than this, a field takes the place of the pips. */
const MOST_PIPS = 30;

interface LevelStat {
  readonly key: "tier" | "bond";
  readonly value: number;
  /** The size of die that Tier gives, in a ruleset that rolls it. */
  readonly note: string | null;
  /** Null at the highest level. */
  readonly next: number | null;
}

/** The context of `manifest/manifestation-sheet`. */
interface ManifestationContext extends HeaderContext {
  /** Null for a wild Manifestation, and for one whose Agent is hidden from this user. */
  readonly agent: ActorRef | null;
  /** Says which emotions it is strong and weak against. */
  readonly caustic: string;
  readonly levels: readonly LevelStat[];
  /** How many its Agent has to spend. */
  readonly unspentLevels: number;
  readonly lp: {
    readonly value: number;
    readonly max: number;
    readonly hint: string;
    readonly track: PipsControl | null;
  };
  readonly conditions: readonly (PipsControl & ConditionView & { readonly active: boolean })[];
  readonly abilities: ItemList;
  /** Whether its abilities are not a set that the rules allow. */
  readonly wrongSet: boolean;
  /** This and `investment` are only for a wild one. An Agent's sheet shows those of its team. */
  readonly turn: TurnContext | null;
  readonly investment: InvestmentContext | null;
}

export function manifestationContext(sheet: TurnWindow, model: ManifestationModel): ManifestationContext {
  const { parent: actor } = model;
  const { state, abilities, maxLp: max } = model;
  const { emotion, conditions, lp, weight } = state;
  const [rules, absence] = [currentRules(), absenceOf(model)];
  const agent = agentOf(actor);
  const leader = agent && refOf(agent);
  const table = actor.pack || agent ? null : new Table([actor]);
  const rows = abilities.map((ability) => ({
    item: ability.parent,
    tag: t(`Ability.Kind.${ability.kind}`),
    note: ability.describe(),
    opensOnly: !ability.isRolled,
  }));
  return {
    tags: [
      t(`Emotion.${emotion}`),
      ...(rules.weight ? [t("Manifestation.weighs", { weight })] : []),
      ...(absence ? [absence] : []),
    ],
    badge: null,
    identity: ["emotion", "tier", "bond", ...(rules.weight ? ["weight"] : [])],
    agent: leader && isKnown(leader) ? leader : null,
    caustic: t("Manifestation.caustic", {
      strong: t(`Emotion.${CAUSTIC_TO[emotion]}`),
      weak: t(`Emotion.${NEXT_HIGHER[emotion]}`),
    }),
    levels: (["tier", "bond"] as const).map((key) => ({
      key,
      value: state[key],
      note: key === "tier" && rules.scoring === "bondDTier" ? `d${dieSize(state.tier)}` : null,
      next: state[key] < LEVEL.max ? state[key] + 1 : null,
    })),
    unspentLevels: Number((agent && valueAt(agent.system, "unspentLevels")) ?? 0),
    lp: {
      value: lp.value,
      max,
      hint: t("Manifestation.lpHint", { formula: describeLpFormula(rules, labWords()) }),
      track: max > MOST_PIPS ? null : pips("lp.value", t("FIELDS.lp.value.label"), lp.value, max),
    },
    conditions: rules.conditions.map(conditionView).map((view) => ({
      ...pips(`conditions.${view.key}`, view.name, levelOf(conditions, view.key), CONDITION_LEVEL.max),
      ...view,
      active: levelOf(conditions, view.key) > 0,
    })),
    abilities: itemList("ability", rows),
    wrongSet: !isLegalSet(state.abilities),
    turn: table && turnContext(sheet, table),
    investment: table && investmentContext(sheet, table.battle, manifestationIn(table.battle, actor.uuid)),
  };
}
