import { RANK } from "../../../rules/black-swan/roll.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { fieldLabel, t } from "../../core/text/translate.ts";
import { GearModel, rankKey, SkillModel } from "../../shared/items/models.ts";
import { boxesOf, gauge, printedItems, type Printout } from "../../shared/print/printout.ts";
import type { HeroModel } from "./model.ts";

export async function heroPrintout(hero: HeroModel): Promise<Printout> {
  const { parent: actor, luck, advances } = hero;
  return {
    numbers: [
      [
        gauge(fieldLabel("luck.value"), luck),
        ...(advances > 0 ? [{ label: fieldLabel("advances"), value: advances }] : []),
      ],
    ],
    lists: await Promise.all([
      printedItems(t("List.skill.title"), itemsOf(actor, SkillModel), ({ rank }) => ({
        tag: t(rankKey(rank)),
        boxes: boxesOf(rank, RANK.max),
      })),
      printedItems(t("List.gear.title"), itemsOf(actor, GearModel), (gear) => ({ text: gear.describe("black-swan") })),
    ]),
  };
}
