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
import { ownerAction } from "../../core/window-actions.ts";
import { labWords } from "../../shared/lab/words.ts";
import type { HeaderContext, RenderArguments } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import { levelUp } from "../agent/levels.ts";
import { agentOf } from "../agent/members.ts";
import { Table } from "../battle/table.ts";
import { type ConditionView, conditionView } from "../rules/conditions.ts";
import { currentRules } from "../rules/setting.ts";
import type { InvestmentContext, TurnContext } from "../turns/turn-controls.ts";
import { TurnSheet } from "../turns/turn-sheet.ts";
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

export class ManifestationSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 580 },
    actions: {
      levelUp: ownerAction(({ manifestation }: ManifestationSheet, { field }) =>
        levelUp(manifestation, field === "tier" ? "tier" : "bond"),
      ),
    },
  };

  constructor(options: { document: Actor.Implementation }) {
    // A wild Manifestation's sheet is taller, since it shows the turn too.
    super({ position: { height: agentOf(options.document) ? 660 : 740 }, ...options });
  }

  get manifestation(): ManifestationModel {
    // The sheet is registered for this type alone.
    return this.actor.system as ManifestationModel;
  }

  get slots(): readonly string[] {
    return [this.actor.uuid];
  }

  protected get body(): string {
    return "manifest/manifestation-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.actor.items.size === 0;
    return blank ? async () => (await import("./guide.ts")).guideManifestation(this.manifestation) : null;
  }

  protected bodyContext(): ManifestationContext {
    const { state, abilities, maxLp: max } = this.manifestation;
    const { emotion, conditions, lp, weight } = state;
    const [rules, absence] = [currentRules(), absenceOf(this.manifestation)];
    const agent = agentOf(this.actor);
    const leader = agent && refOf(agent);
    const table = this.actor.pack || agent ? null : new Table([this.actor]);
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
      turn: table && this.turn.context(table),
      investment: table && this.turn.investment(table.battle, manifestationIn(table.battle, this.actor.uuid)),
    };
  }

  protected override async _onRender(...render: RenderArguments): Promise<void> {
    await super._onRender(...render);
    if (!this.actor.limited) this.element.dataset.emotion = this.manifestation.emotion;
  }
}
