import { AREAS, extraLevels, hasTrack, HEALTH, QUALITIES } from "../../../rules/black-white/character.ts";
import { TRIANGLES } from "../../../rules/black-white/energy.ts";
import { freeUses } from "../../../rules/black-white/origami.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { fieldLabel, t } from "../../core/text/translate.ts";
import { GearModel, SkillModel } from "../../shared/items/models.ts";
import { boxesOf, gauge, printedItems, type PrintedNumber, type Printout } from "../../shared/print/printout.ts";
import { OrigamiModel, PowerModel } from "./items.ts";
import { energyMeter } from "./meter.ts";
import type { SoulAgentModel, SpiritModel } from "./model.ts";

type Character = SoulAgentModel | SpiritModel;

function reserves({ state }: Character): PrintedNumber[] {
  const { white, black, triangles } = state.energy;
  const numbers: PrintedNumber[] = [
    {
      label: t("Character.energy"),
      value: t("Energy.held", { white, black }),
      boxes: energyMeter(state).slots.map(({ holds, scratched }) => ({ full: holds !== "empty", struck: scratched })),
    },
    gauge(fieldLabel("energy.triangles"), { value: triangles, max: TRIANGLES }),
  ];
  if (state.type === "spirit") return [...numbers, gauge(fieldLabel("corporeality.value"), state.corporeality)];
  const value = state.paper ? t("Origami.freeUses", { count: freeUses(state) }) : t("Origami.paperLost");
  return [...numbers, { label: fieldLabel("paper"), value }];
}

/** Each level with the dice that it takes, and a box that is full at the present one. */
function healthTrack({ state }: Character): PrintedNumber[] {
  if (!hasTrack(state)) return [];
  const levels = HEALTH.map((key, wounds) => ({
    label: t(`Health.${key}`),
    value: wounds > 0 ? `−${wounds}` : 0,
    boxes: boxesOf(Number(wounds === state.wounds), 1),
  }));
  const hasExtra = state.type === "soulAgent" && state.faction === "geistesser";
  return [...levels, ...(hasExtra ? [{ label: t("Print.extraLevels"), value: extraLevels(state) }] : [])];
}

export async function characterPrintout(character: Character): Promise<Printout> {
  const { parent: actor, state } = character;
  const qualities = QUALITIES.map((key) => ({ label: t(`Quality.${key}`), value: state.qualities[key] }));
  const does = (model: OrigamiModel | PowerModel | GearModel): { text: string } => ({
    text: model.describe("black-white"),
  });
  const skills = AREAS.map((area) => {
    const models = itemsOf(actor, SkillModel).filter((skill) => skill.area === area);
    return printedItems(t(`List.skill.${area}`), models, () => ({})).then((list) => ({
      ...list,
      note: models[0]?.describe("black-white") ?? "",
    }));
  });
  return {
    numbers: [qualities, reserves(character), healthTrack(character)].filter((band) => band.length > 0),
    lists: await Promise.all([
      ...skills,
      printedItems(t("List.origami.title"), itemsOf(actor, OrigamiModel), does),
      printedItems(t("List.power.title"), itemsOf(actor, PowerModel), does),
      printedItems(t("List.gear.title"), itemsOf(actor, GearModel), does),
    ]),
  };
}
