// What a report says of a match-up's round limit and its chosen creature.
import { percent } from "../../odds/percent.ts";
import { ENDING_CAUSES } from "../../rules/manifest/objective.ts";
import { columnHeads, type ReportSection } from "../report.ts";
import type { Words } from "../words.ts";
import type { MatchupResults, ObjectiveResults } from "./results.ts";

/** Who wins at each ending, in plain sentences. */
export function objectiveText(objective: ObjectiveResults, { sides }: MatchupResults, { t }: Words): string {
  const { lastRound, defender, fall, fallSide } = objective;
  const sentences = [];
  if (fall !== null) sentences.push(t("Lab.Objective.fall", { fall, name: sides[fallSide === 0 ? 1 : 0]?.name ?? "" }));
  if (lastRound !== null)
    sentences.push(
      defender === null
        ? t("Lab.Objective.draw", { lastRound })
        : t("Lab.Objective.holdOut", { lastRound, name: sides[defender]?.name ?? "" }),
    );
  return sentences.join(" ");
}

export function endingsSection(objective: ObjectiveResults, battles: number, words: Words): ReportSection {
  const { t, locale } = words;
  const { lastRound, fall, endings } = objective;
  const possible = ENDING_CAUSES.filter((cause) => cause === "usual" || objective[cause] !== null);
  return {
    title: t("Lab.Section.endings"),
    note: t("Lab.Section.endingsNote"),
    head: columnHeads(["battles"], words),
    rows: possible.map((cause) => ({
      label: t(`Lab.Cause.${cause}`, { fall: fall ?? "", lastRound: lastRound ?? 0 }),
      bar: { rate: endings[cause] / battles },
      cells: [percent(endings[cause] / battles, locale, 1)],
    })),
  };
}
