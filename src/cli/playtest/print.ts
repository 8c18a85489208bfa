// A report as text for a terminal, and as a web page that needs no other file.
import Handlebars from "handlebars";
import type { GameId } from "../../content/games.ts";
import type { Passage } from "../../lab/manifest/log.ts";
import type { Report, ReportSection } from "../../lab/report.ts";
import type { TextKey } from "../../rules/text-key.ts";
import { readPackageFile } from "../files.ts";
import { inlineGlyphs } from "../icons.ts";
import { formatTable } from "../output.ts";
import { t } from "../words.ts";

const STYLES = ["base/reset", "components/text", "components/chart", "components/report"];
const COLUMN_WIDTH = 30;

/** A name from someone's file must not steer the terminal. */
const printable = (text: string): string => text.replaceAll(/[^\P{Cc}\n]/gu, " ");

/** Breaks a sentence into lines that fit a table's cell. */
function wrapped(text: string): string {
  return text.replaceAll(/(.{1,56})(?: |$)/g, "$1\n").trimEnd();
}

function sectionText({ title, note, head = [], rows, chart, hasLongLabels }: ReportSection): string {
  const cells = rows?.map(({ label, flag, cells: own }) => {
    const text = printable(flag ? `${label} (${flag})` : label);
    return [hasLongLabels ? wrapped(text) : text, ...own];
  });
  const bars = chart?.bars.map(
    ({ label, shown, height }) =>
      `${String(label).padStart(4)} ${"█".repeat(Math.round(COLUMN_WIDTH * height))} ${shown}`,
  );
  return [title, note, cells && formatTable(["", ...head], cells), ...(bars ?? [])].filter(Boolean).join("\n");
}

export function reportText({ title, tags, lead, sections, closing }: Report): string {
  const opening = [title, tags.join(" · "), lead].join("\n");
  return printable([opening, ...sections.map(sectionText), closing].join("\n\n"));
}

export function logText(passages: readonly Passage[]): string {
  const told = passages.map(({ title, lines }) =>
    [title, ...lines.flatMap(({ text, results }) => [`  ${text}`, ...results.map((result) => `    ${result}`)])].join(
      "\n",
    ),
  );
  return printable(told.join("\n\n"));
}

export function reportPage(reports: readonly Report[], game: GameId): string {
  const handlebars = Handlebars.create();
  handlebars.registerHelper("triptych-t", (key: TextKey) => t(key));
  for (const name of ["chart", "report"])
    handlebars.registerPartial(`triptych-${name}`, readPackageFile(`templates/components/${name}.hbs`));
  const css = inlineGlyphs(
    [...STYLES, `games/${game}`].map((name) => readPackageFile(`styles/${name}.css`)).join("\n"),
  );
  const title = reports.map((report) => report.title).join(" · ");
  return handlebars.compile(readPackageFile("templates/lab/page.hbs"))({ game, title, css, reports });
}
