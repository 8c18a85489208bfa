// Of its team, an Agent's page has only what the Agent's own sheet shows, since the reader may not own the members.
import { CAUSTIC_TO, EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { itemsOf, modelsOf } from "../../core/documents/lookup.ts";
import { fieldLabel, t } from "../../core/text/translate.ts";
import { GearModel } from "../../shared/items/models.ts";
import { boxesOf, printedItems, type PrintedList, type Printout } from "../../shared/print/printout.ts";
import { absenceOf } from "../manifestation/absence.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { abilityRow, conditionRows } from "../manifestation/printout.ts";
import { currentRules } from "../rules/setting.ts";
import type { AgentModel } from "./model.ts";

function levelsOf({ emotion, tier, bond }: ManifestationModel): string {
  return `${t(`Emotion.${emotion}`)} · ${t("Manifestation.levels", { tier, bond })}`;
}

function memberList(member: ManifestationModel): PrintedList {
  const { state, maxLp: max, shield } = member;
  const facts = [
    levelsOf(member),
    currentRules().weight && t("Manifestation.weighs", { weight: state.weight }),
    absenceOf(member),
    shield > 0 && t("Manifestation.shield", { amount: shield }),
    t("Manifestation.lp", { value: state.lp.value, max }),
  ];
  return {
    title: member.parent.name,
    note: facts.filter(Boolean).join(" · "),
    boxes: boxesOf(state.lp.value, max),
    rows: [...member.abilities.map(abilityRow), ...conditionRows(member)],
  };
}

export async function agentPrintout(agent: AgentModel): Promise<Printout> {
  const { parent: actor, stats, unspentLevels } = agent;
  // A team in a pack has to be fetched.
  const found = await Promise.all([...new Set(agent.team)].map((uuid) => fromUuid(uuid)));
  const team = modelsOf(
    found.flatMap((one) => (one instanceof Actor ? [one] : [])),
    ManifestationModel,
  );
  const emotions = EMOTIONS.map((key) => ({
    label: t(`Emotion.${key}`),
    value: stats[key],
    note: t("Print.causticTo", { emotion: t(`Emotion.${CAUSTIC_TO[key]}`) }),
  }));
  const stored = team.filter((member) => member.stored);
  return {
    numbers: [
      [...emotions, ...(unspentLevels > 0 ? [{ label: fieldLabel("unspentLevels"), value: unspentLevels }] : [])],
    ],
    lists: [
      ...team.filter((member) => !member.stored).map(memberList),
      await printedItems(t("List.gear.title"), itemsOf(actor, GearModel), (gear) => ({
        text: gear.describe("manifest"),
      })),
      {
        title: t("Storage.title"),
        rows: stored.map((member) => ({ name: member.parent.name, tag: levelsOf(member) })),
      },
    ],
  };
}
