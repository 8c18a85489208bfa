// What a Hero's sheet shows and does. It is loaded when the first is opened.
import { restoreLuck } from "../../../rules/black-swan/luck.ts";
import { RANK } from "../../../rules/black-swan/roll.ts";
import { isUsedUp } from "../../../rules/gear.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { runAction } from "../../core/run-roll.ts";
import { signed, t } from "../../core/text/translate.ts";
import { GearModel, rankKey, SkillModel } from "../../shared/items/models.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { explainRows, type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import type { HeroModel } from "./model.ts";

/** The context of `black-swan/hero-sheet`. */
interface HeroContext extends HeaderContext {
  readonly luck: PipsControl;
  /** Whether to show the GM's button that refills luck. */
  readonly mayRestore: boolean;
  readonly skills: ItemList;
  readonly gear: ItemList;
  /** Its Skills and the gear that it can roll with, for `black-swan/npc-sheet`. */
  readonly chips: ItemList["rows"];
  readonly typeName?: string;
}

export function restoreHeroLuck(hero: HeroModel): RollResult {
  return runAction(hero, () => ({
    changes: sourceChanges([hero.state], [restoreLuck(hero.state)]),
    headline: { key: "Result.luckRestored", actors: { name: refOf(hero.parent) } },
  }));
}

export function heroContext(hero: HeroModel): HeroContext {
  const { concept, luck } = hero;
  const skills = itemsOf(hero.parent, SkillModel).map(({ parent, rank }) => ({
    item: parent,
    tag: t(rankKey(rank)),
    marks: Array.from({ length: RANK.max }, (_, index) => index < rank),
  }));
  const gear = itemsOf(hero.parent, GearModel).map((model) => ({
    item: model.parent,
    tag: model.boon > 0 ? t("Gear.boonTag", { boon: signed(model.boon) }) : null,
    note: model.usesLeft || null,
    opensOnly: model.boon === 0 || isUsedUp(model),
  }));
  return {
    tags: concept ? [concept] : [],
    badge: null,
    identity: ["concept"],
    luck: pips("luck.value", t("FIELDS.luck.value.label"), luck.value, luck.max),
    mayRestore: game.user.isGM && luck.value < luck.max,
    skills: itemList("skill", skills),
    gear: itemList("gear", gear),
    chips: explainRows([
      ...skills.map(({ item, tag }) => ({ item, tag })),
      ...gear.filter(({ opensOnly }) => !opensOnly),
    ]),
    ...(hero.antagonist && { typeName: t("Swan.npc") }),
  };
}
