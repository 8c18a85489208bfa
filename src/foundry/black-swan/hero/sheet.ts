import { restoreLuck } from "../../../rules/black-swan/luck.ts";
import { RANK } from "../../../rules/black-swan/roll.ts";
import { isUsedUp } from "../../../rules/gear.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { runAction } from "../../core/run-roll.ts";
import { signed, t } from "../../core/text/translate.ts";
import { ownerAction } from "../../core/window-actions.ts";
import { GearModel, rankKey, SkillModel } from "../../shared/items/models.ts";
import { type HeaderContext, TriptychActorSheet } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pips, type PipsControl } from "../../shared/sheets/pips.ts";
import type { HeroModel } from "./model.ts";

/** The context of `black-swan/hero-sheet`. */
interface HeroContext extends HeaderContext {
  readonly luck: PipsControl;
  /** Whether to show the GM's button that refills luck. */
  readonly mayRestore: boolean;
  readonly skills: ItemList;
  readonly gear: ItemList;
}

function restoreHeroLuck(hero: HeroModel): RollResult {
  return runAction(hero, () => ({
    changes: sourceChanges([hero.state], [restoreLuck(hero.state)]),
    headline: { key: "Result.luckRestored", actors: { name: refOf(hero.parent) } },
  }));
}

export class HeroSheet extends TriptychActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 540 },
    actions: { restoreLuck: ownerAction(({ hero }: HeroSheet) => hero.act(() => restoreHeroLuck(hero))) },
  };

  get hero(): HeroModel {
    // The sheet is registered for this type alone.
    return this.actor.system as HeroModel;
  }

  protected get body(): string {
    return "black-swan/hero-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.actor.items.size === 0;
    return blank ? async () => (await import("./guide.ts")).guideHero(this.hero) : null;
  }

  protected bodyContext(): HeroContext {
    const { concept, luck } = this.hero;
    const skills = itemsOf(this.actor, SkillModel).map(({ parent, rank }) => ({
      item: parent,
      tag: t(rankKey(rank)),
      marks: Array.from({ length: RANK.max }, (_, index) => index < rank),
    }));
    const gear = itemsOf(this.actor, GearModel).map((model) => ({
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
    };
  }
}
