import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { CONDITION_LEVEL, CONDITIONS, isLegalSet } from "../../rules/manifest/ability.ts";
import { hasFallen, isOnField, manifestationIn, maxLp } from "../../rules/manifest/battle.ts";
import { CAUSTIC_TO, NEXT_HIGHER } from "../../rules/manifest/emotions.ts";
import { dieSize, LEVEL } from "../../rules/manifest/power-roll.ts";
import { itemList } from "../sheets/item-list.ts";
import { pips } from "../sheets/pips.ts";
import { t } from "../text/translate.ts";
import type { ManifestationModel } from "./manifestation.ts";
import { currentRules } from "./rules-setting.ts";
import { Table } from "./table.ts";
import { agentOf } from "./team.ts";
import { TurnSheet } from "./turn-sheet.ts";

export class ManifestationSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = { position: { width: 580 } };

  constructor(options: { document: Actor.Implementation }) {
    // A wild one's sheet shows its turn too.
    super({ position: { height: agentOf(options.document) ? 660 : 740 }, ...options });
  }

  private get manifestation(): ManifestationModel {
    // The sheet is registered for this type alone.
    return this.actor.system as ManifestationModel;
  }

  protected get body(): string {
    return "manifest/manifestation-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.actor.items.size === 0;
    return blank ? async () => (await import("./manifestation-guide.ts")).guideManifestation(this.manifestation) : null;
  }

  protected bodyContext(): object {
    const { state, abilities } = this.manifestation;
    const { emotion, conditions } = state;
    const agent = agentOf(this.actor)?.parent;
    const battle = this.actor.pack || agent ? null : new Table([this.actor]).battle;
    const rows = abilities.map((ability) => ({
      item: ability.parent,
      tag: t(`Ability.Kind.${ability.kind}`),
      note: ability.describe(),
      still: !ability.isRolled,
    }));
    return {
      tags: [
        t(`Emotion.${emotion}`),
        !isOnField(state) && t(hasFallen(state) ? "Manifestation.fallen" : "Manifestation.benched"),
      ].filter(Boolean),
      identity: ["emotion", "tier", "bond"],
      agent,
      caustic: t("Manifestation.caustic", {
        strong: t(`Emotion.${CAUSTIC_TO[emotion]}`),
        weak: t(`Emotion.${NEXT_HIGHER[emotion]}`),
      }),
      levels: (["tier", "bond"] as const).map((key) => ({
        key,
        value: state[key],
        note: key === "tier" && currentRules().scoring === "bondDTier" && `d${dieSize(state.tier)}`,
        next: state[key] < LEVEL.max && state[key] + 1,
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
      turn: battle && this.turnContext(battle),
      investment: battle && this.investment(battle, manifestationIn(battle, this.actor.uuid)),
    };
  }

  protected override async _onRender(
    ...render: [DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderContext>, object]
  ): Promise<void> {
    await super._onRender(...render);
    if (!this.actor.limited) this.element.dataset.emotion = this.manifestation.emotion;
  }
}
