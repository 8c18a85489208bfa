import { type Condition, CONDITION_LEVEL, CONDITIONS, isLegalSet } from "../../../rules/manifest/ability.ts";
import { hasFallen, isOnField, manifestationIn, maxLp } from "../../../rules/manifest/battle.ts";
import { CAUSTIC_TO, NEXT_HIGHER } from "../../../rules/manifest/emotions.ts";
import { dieSize, LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";
import { isKnown, refOf } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import type { HeaderContext, RenderArguments } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import { agentOf } from "../agent/members.ts";
import { Table } from "../battle/table.ts";
import { currentRules } from "../rules/setting.ts";
import type { InvestmentContext, TurnContext } from "../turns/turn-controls.ts";
import { TurnSheet } from "../turns/turn-sheet.ts";
import type { ManifestationModel } from "./model.ts";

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
  readonly lp: PipsControl & { readonly value: number; readonly max: number };
  readonly conditions: readonly (PipsControl & { readonly key: Condition; readonly active: boolean })[];
  readonly abilities: ItemList;
  /** Whether its abilities are not a set that the rules allow. */
  readonly wrongSet: boolean;
  /** This and `investment` are only for a wild one. An Agent's sheet shows those of its team. */
  readonly turn: TurnContext | null;
  readonly investment: InvestmentContext | null;
}

export class ManifestationSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = { position: { width: 580 } };

  constructor(options: { document: Actor.Implementation }) {
    // A wild Manifestation's sheet is taller, since it shows the turn too.
    super({ position: { height: agentOf(options.document) ? 660 : 740 }, ...options });
  }

  private get manifestation(): ManifestationModel {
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
    const { state, abilities } = this.manifestation;
    const { emotion, conditions } = state;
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
        ...(isOnField(state) ? [] : [t(hasFallen(state) ? "Manifestation.fallen" : "Manifestation.benched")]),
      ],
      badge: null,
      identity: ["emotion", "tier", "bond"],
      agent: leader && isKnown(leader) ? leader : null,
      caustic: t("Manifestation.caustic", {
        strong: t(`Emotion.${CAUSTIC_TO[emotion]}`),
        weak: t(`Emotion.${NEXT_HIGHER[emotion]}`),
      }),
      levels: (["tier", "bond"] as const).map((key) => ({
        key,
        value: state[key],
        note: key === "tier" && currentRules().scoring === "bondDTier" ? `d${dieSize(state.tier)}` : null,
        next: state[key] < LEVEL.max ? state[key] + 1 : null,
      })),
      lp: {
        ...pips("lp.value", t("FIELDS.lp.value.label"), state.lp.value, maxLp(state)),
        value: state.lp.value,
        max: maxLp(state),
      },
      conditions: CONDITIONS.map((key) => ({
        ...pips(`conditions.${key}`, t(`Condition.${key}`), conditions[key], CONDITION_LEVEL.max),
        key,
        active: conditions[key] > 0,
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
