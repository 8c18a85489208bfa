// What Balance found of one ability: how strong it is in each ruleset, before and after.
import { percent } from "../../../odds/percent.ts";
import { type RulesChoice, rulesFor } from "../../../rules/manifest/rulesets.ts";
import { FAIR, type Rate } from "../../rates.ts";
import { columnHeads, rateRow, type Report, type ReportSection } from "../../report.ts";
import type { Words } from "../../words.ts";
import { AbilityText } from "../ability-text.ts";
import { houseRuleTags } from "../rules-text.ts";
import { type Balance, isFair, type RulesetBalance } from "./search.ts";

function strengthOf(winRate: Rate): "fair" | "strong" | "weak" | "nearlyStrong" | "nearlyWeak" {
  if (isFair(winRate)) return "fair";
  if (winRate.rate > 0.5) return winRate.rate > FAIR.max ? "strong" : "nearlyStrong";
  return winRate.rate < FAIR.min ? "weak" : "nearlyWeak";
}

function sectionOf(balance: Balance, found: RulesetBalance, choice: RulesChoice, words: Words): ReportSection {
  const { t, locale } = words;
  const text = new AbilityText(rulesFor(choice.ruleset, choice.houseRules), words);
  const [before, after] = [text.sentence(balance.before), text.sentence(balance.after)];
  const notes = [t(`Balance.Strength.${strengthOf(found.before)}`)];
  const nearest = found.nearest ?? found.after;
  if (!found.fair)
    notes.push(
      t(isFair(nearest) ? "Balance.onlyReshaped" : "Balance.noneHere", { rate: percent(nearest.rate, locale) }),
    );
  return {
    title: t(`Ruleset.${found.ruleset}.name`),
    note: notes.join(" "),
    head: columnHeads(["winRate", "interval"], words),
    hasLongLabels: true,
    rows: [
      rateRow(t(before === after ? "Balance.asItIs" : "Balance.before", { text: before }), found.before, words),
      ...(before === after ? [] : [rateRow(t("Balance.after", { text: after }), found.after, words)]),
    ],
  };
}

function leadOf({ changed, rulesets }: Balance): "fair" | "found" | "none" | "partly" {
  if (rulesets.every(({ fair }) => fair)) return changed ? "found" : "fair";
  return changed ? "partly" : "none";
}

/** `choices` are those of the search. */
export function balanceReport(balance: Balance, choices: readonly RulesChoice[], seed: number, words: Words): Report {
  const { t } = words;
  const { before, after } = balance;
  const hasNewShape = (["range", "burst", "line", "targets"] as const).some((key) => before[key] !== after[key]);
  return {
    title: balance.name,
    tags: [...new Set(choices.flatMap((choice) => houseRuleTags(choice, words))), t("Lab.seedIs", { seed })],
    lead: [t(`Balance.Lead.${leadOf(balance)}`), ...(hasNewShape ? [t("Balance.newShape")] : [])].join(" "),
    sections: balance.rulesets.flatMap((found, index) =>
      choices[index] ? sectionOf(balance, found, choices[index], words) : [],
    ),
    closing: t("Balance.method"),
  };
}
