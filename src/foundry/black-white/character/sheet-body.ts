// What a character's sheet shows. It is loaded when the first is opened.
import { CAP, limitsOf, pointsSpent, qualitiesOverCap } from "../../../rules/black-white/advancement.ts";
import {
  type Action,
  ACTIONS,
  AREAS,
  extraLevels,
  hasTrack,
  HEALTH,
  isGone,
  QUALITIES,
  type Quality,
  type SoulAgent,
} from "../../../rules/black-white/character.ts";
import { freeUses } from "../../../rules/black-white/origami.ts";
import { hasPowers } from "../../../rules/black-white/powers.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { formatList, signed, t } from "../../core/text/translate.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { explainRows, type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import { pointsAgainst, type PointsSpent } from "../../shared/sheets/points.ts";
import { unfurledOrigami } from "../challenge/choices.ts";
import { actionsLeftNow } from "../encounter/table.ts";
import { copiesOf } from "../mob/members.ts";
import { type ProgramContext, programContext } from "../program/controls.ts";
import { OrigamiModel, PowerModel } from "./items.ts";
import { type EnergyMeter, energyMeter } from "./meter.ts";
import { SoulAgentModel, type SpiritModel } from "./model.ts";

interface CharacterLists {
  /** One list for each area. */
  readonly skills: readonly ItemList[];
  readonly origami: ItemList;
  readonly powers: ItemList | null;
  readonly gear: ItemList;
  /** All of them in one row, for the compact sheet. */
  readonly chips: ItemList["rows"];
}

interface HealthLevel {
  readonly key: (typeof HEALTH)[number];
  readonly wounds: number;
  readonly current: boolean;
  /** Whether the character has more wounds than this. */
  readonly passed: boolean;
}

/** The context of `black-white/character-sheet` and `antagonist-sheet`. A section that the character lacks is null. */
interface CharacterContext extends HeaderContext, CharacterLists {
  readonly gm: boolean;
  readonly agent: SoulAgent | null;
  readonly points: PointsSpent | null;
  /** The warning for Qualities that pass the cap. */
  readonly overCap: string | null;
  readonly qualities: readonly { readonly key: Quality; readonly value: number; readonly marks: readonly boolean[] }[];
  readonly meter: EnergyMeter;
  readonly track: readonly HealthLevel[] | null;
  /** The dice that wounds take, where an Active Effect has changed that. */
  readonly woundDice: { readonly count: number } | null;
  /** A Geistesser's extra levels of health. */
  readonly extra: { readonly count: number } | null;
  readonly corporeality: PipsControl | null;
  /** This turn's two actions, in a combat. */
  readonly actions: readonly { readonly key: Action; readonly left: boolean }[] | null;
  readonly program: ProgramContext | null;
  /** Whether it has copies on its map to roll with. */
  readonly mob: boolean;
  readonly freeUses: number | null;
  readonly unfurled: OrigamiModel | null;
}

function listsOf(character: SoulAgentModel | SpiritModel): CharacterLists {
  const { parent: actor } = character;
  const unfurled = unfurledOrigami(character);
  const skills = itemsOf(actor, SkillModel);
  const powers = itemsOf(actor, PowerModel).map((power) => ({ item: power.parent, note: power.describe() }));
  const origami = itemsOf(actor, OrigamiModel).map((one) => ({
    item: one.parent,
    tag: one.formula,
    activeLabel: one === unfurled ? t("Origami.unfurled") : null,
  }));
  const gear = itemsOf(actor, GearModel).map(({ parent, adder }) => ({
    item: parent,
    tag: adder > 0 ? signed(adder) : null,
  }));
  return {
    skills: AREAS.map((area) => {
      const rows = skills.filter((skill) => skill.area === area).map(({ parent }) => ({ item: parent }));
      return { ...itemList("skill", rows, { area }, t(`List.skill.${area}`)), empty: t(`List.skill.${area}Empty`) };
    }),
    origami: itemList("origami", origami),
    powers: hasPowers(character.state) || powers.length > 0 ? itemList("power", powers) : null,
    gear: itemList("gear", gear),
    chips: explainRows([
      ...origami,
      ...powers.map(({ item }) => ({ item })),
      ...skills.map(({ parent, area }) => ({ item: parent, tag: t(`Area.${area}`) })),
      ...gear,
    ]),
  };
}

export function characterContext(character: SoulAgentModel | SpiritModel): CharacterContext {
  const { state, age, gender } = character;
  const left = actionsLeftNow(character);
  const agent = state.type === "soulAgent" ? state : null;
  const kind = agent ? t(`Faction.${agent.faction}`) : hasTrack(state) ? t("SpiritKind.psychopomp") : null;
  const keyword = character instanceof SoulAgentModel ? character.keyword : null;
  const whispering = state.whispering ? t("FIELDS.whispering.label") : null;
  const limits = limitsOf(character);
  const own = character._source.qualities;
  const over = limits ? qualitiesOverCap(own, limits).map((key) => t(`Quality.${key}`)) : [];
  return {
    tags: [kind, age, gender, keyword, whispering].flatMap((tag) => tag || []),
    badge: isGone(state) ? t(agent ? "FIELDS.dead.label" : "FIELDS.exorcised.label") : null,
    identity: agent ? ["faction", "age", "gender", "keyword"] : ["kind", "age", "gender"],
    gm: game.user.isGM,
    agent,
    points: limits && pointsAgainst(limits.budget, pointsSpent(own)),
    overCap: over.length > 0 ? t("Character.overCap", { qualities: formatList(over), cap: character.cap }) : null,
    qualities: QUALITIES.map((key) => {
      const value = state.qualities[key];
      return {
        key,
        value,
        marks: Array.from({ length: Math.max(limits?.cap ?? CAP.min, value) }, (_, index) => index < value),
      };
    }),
    meter: energyMeter(state),
    track: hasTrack(state)
      ? HEALTH.map((key, wounds) => ({
          key,
          wounds,
          current: wounds === state.wounds,
          passed: wounds < state.wounds,
        }))
      : null,
    woundDice: state.woundDice === undefined ? null : { count: state.woundDice },
    extra: agent?.faction === "geistesser" ? { count: extraLevels(state) } : null,
    corporeality:
      state.type === "spirit"
        ? pips(
            "corporeality.value",
            t("FIELDS.corporeality.value.label"),
            state.corporeality.value,
            state.corporeality.max,
          )
        : null,
    actions: left && ACTIONS.map((key) => ({ key, left: left.includes(key) })),
    program: programContext(character.parent),
    mob: copiesOf(character).length > 1,
    freeUses: agent && freeUses(agent),
    unfurled: unfurledOrigami(character),
    ...listsOf(character),
  };
}
