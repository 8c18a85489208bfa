// Black/White's results, and what Make it fair finds, put into words.
import { percent } from "../../odds/percent.ts";
import {
  columnHeads,
  commonReport,
  formatNumber,
  type Report,
  type ReportSection,
  rateRow,
  runTags,
} from "../report.ts";
import type { Words } from "../words.ts";
import type { Adjustment, Fairness, Proposal } from "./fairness.ts";
import type { Matchup, Member } from "./matchup.ts";
import type { FightResults } from "./results.ts";

/** From this share, the verdict says that the first blow settles the fight. */
const OFTEN = 0.25;

/** The settings that differ from the rules as written. */
export function rulesTags({ wounds, bonuses, origamiUses }: Matchup["rules"], { t }: Words): string[] {
  return [
    ...(wounds === "cumulative" ? [t("Lab.Setting.cumulative")] : []),
    ...(bonuses === "dice" ? [t("Lab.Setting.dice")] : []),
    ...(origamiUses === "roll" ? [t("Lab.Setting.roll")] : []),
  ];
}

function memberLabel({ name, copies }: Pick<Member, "name" | "copies">): string {
  return copies > 1 ? `${name} × ${copies}` : name;
}

/** A side goes by its first few members. */
export function sideName(members: readonly Member[], { t }: Words): string {
  const [shown, count] = members.length > 3 ? [members.slice(0, 2), members.length - 2] : [members, 0];
  const names = shown.map(memberLabel).join(" + ");
  return count > 0 ? t("Lab.andMore", { names, count }) : names;
}

function costSection({ characters, sides }: FightResults, side: number, words: Words): ReportSection {
  const { t, locale } = words;
  const { name = "", anyDies = 0 } = sides[side] ?? {};
  return {
    title: t("Lab.Section.costs", { name }),
    note: t("Lab.Section.costsNote", { rate: percent(anyDies, locale) }),
    head: columnHeads(["dies", "energy", "triangles", "scratches"], words),
    rows: characters
      .filter((one) => one.side === side)
      .map((one) => ({
        label: memberLabel(one),
        bar: { rate: one.dies },
        cells: [
          percent(one.dies, locale),
          formatNumber(one.energy, words, 1),
          formatNumber(one.triangles, words, 1),
          percent(one.scratches, locale),
        ],
      })),
  };
}

function firstBlowSection({ sides }: FightResults, words: Words): ReportSection {
  const { t, locale } = words;
  return {
    title: t("Lab.Section.firstBlow"),
    note: t("Lab.Section.firstBlowNote"),
    head: columnHeads(["cripples", "settles"], words),
    rows: sides.map(({ name, firstBlow: { cripples, settles } }) => ({
      label: name,
      cells: [percent(cripples, locale), percent(settles, locale)],
    })),
  };
}

function skillsSection({ characters }: FightResults, words: Words): ReportSection {
  const { t } = words;
  return {
    title: t("Lab.Section.skills"),
    note: t("Lab.Section.skillsNote"),
    head: columnHeads(["attack", "defence"], words),
    rows: characters.map(({ name, skills }) => ({
      label: name,
      cells: [skills.attack, skills.defence].map((skill) => skill ?? t("Source.skill")),
    })),
  };
}

export function matchupReport(results: FightResults, words: Words): Report {
  const { t, locale } = words;
  const sections = [
    costSection(results, 0, words),
    costSection(results, 1, words),
    firstBlowSection(results, words),
    skillsSection(results, words),
  ];
  const own = { tags: rulesTags(results.rules, words), sections, closing: t("Lab.programsToTheEnd") };
  const report = commonReport(results, own, words);
  if (results.firstBlow < OFTEN) return report;
  return {
    ...report,
    lead: `${report.lead} ${t("Lab.Verdict.firstBlow", { rate: percent(results.firstBlow, locale) })}`,
  };
}

function adjustmentText({ field, from, to }: Adjustment, { t }: Words): string {
  if (field === "copies") return to === 0 ? t("Lab.Fair.leftOut") : t("Lab.Fair.copies", { from, to });
  const isEnergy = field === "white" || field === "black" || field === "slots";
  return `${t(isEnergy ? `FIELDS.energy.${field}.label` : `Quality.${field}`)} ${from}\u00a0→\u00a0${to}`;
}

/** A line for each member that a proposal changes. */
export function proposalLines({ changes }: Proposal, words: Words): string[] {
  const firsts = changes.filter(({ member }, place) => changes[place - 1]?.member !== member);
  return firsts.map(({ member, name }) => {
    const own = changes.filter((change) => change.member === member);
    return `${name}: ${own.map((change) => adjustmentText(change, words)).join(", ")}`;
  });
}

/** How the fight stands against what is wanted, and whether anything was found. */
export function fairnessLead({ now, wanted, fits, fallsShort, proposals }: Fairness, { t, locale }: Words): string {
  const [rate, min, max] = [now.winRate.rate, wanted.min, wanted.max].map((share) => percent(share, locale));
  const values = { rate: rate ?? "", min: min ?? "", max: max ?? "" };
  if (fits) return t("Lab.Fair.fits", values);
  const stands = t(now.isStalemate ? "Lab.Fair.stalemate" : "Lab.Fair.stands", values);
  return fallsShort ? `${stands} ${t(proposals.length > 0 ? "Lab.Fair.nearest" : "Lab.Fair.none")}` : stands;
}

export function fairnessReport({ sides, rules }: Matchup, fairness: Fairness, seed: number, words: Words): Report {
  const { t, locale } = words;
  const rows = fairness.proposals.map((proposal) =>
    rateRow(proposalLines(proposal, words).join("\n"), proposal.winRate, words, [percent(proposal.anyDies, locale)]),
  );
  const head = columnHeads(["winRate", "interval", "anyDies"], words);
  return {
    title: t("Lab.versus", { one: sides[0].name, other: sides[1].name }),
    tags: [...rulesTags(rules, words), ...runTags("Lab.battlesEach", fairness.battles, seed, words)],
    lead: fairnessLead(fairness, words),
    sections: rows.length > 0 ? [{ title: t("Lab.Fair.title"), note: t("Lab.Fair.note"), head, rows }] : [],
    closing: t("Lab.programsToTheEnd"),
  };
}
