// A Markdown file is a journal page. Those in one folder make one journal, in the order of their names.
import type { Faults, Row } from "../faults.ts";
import { message } from "../message.ts";

export interface MarkdownFile {
  readonly name: string;
  readonly text: string;
  /** Whether it was given by itself, or lies at the top of its source folder. It is then a journal of its own. */
  readonly isLoose: boolean;
}

const FRONT_MATTER = /^---\n(?:\w[^\n:]*:[^]*?\n)?---(\n|$)/;
/** A heading of the first level, in either of Markdown's two ways. */
const TITLE = /^\s*(?:#[ \t](.*)|(\S.*)\n=+[ \t]*)(?:\n|$)/;

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";
const folderOf = (path: string): string => path.slice(0, -baseName(path).length - 1);

/** Text copied from a web page may have no-break spaces round the marks of its headings, lists and quotations. */
function withPlainMarks(text: string): string {
  return text.replaceAll(/^[-+*>#\d. \u00A0]+/gm, (lead) => lead.replaceAll(/(?<!\d)\u00A0/g, " "));
}

/** Its first heading is its name, or else the file's name is. */
function pageOf({ name, text }: MarkdownFile, faults: Faults): { name: string; text: string } {
  if (FRONT_MATTER.test(text)) faults.warn(name, message("frontMatter"));
  const body = withPlainMarks(text.replace(FRONT_MATTER, ""));
  const [heading = "", hashed, underlined = ""] = TITLE.exec(body) ?? [];
  const title = (hashed?.trimEnd().replace(/[ \t]#+$/, "") ?? underlined).trim();
  return { name: title || baseName(name).replace(/\.\w+$/, ""), text: body.slice(heading.length) };
}

export function journalsOf(files: readonly MarkdownFile[], faults: Faults): Row[] {
  const journals = new Map<string, MarkdownFile[]>();
  for (const file of files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))) {
    const key = file.isLoose ? file.name : folderOf(file.name);
    const own = journals.get(key) ?? [];
    own.push(file);
    journals.set(key, own);
  }
  return [...journals].map(([key, own]) => {
    const pages = own.map((file) => pageOf(file, faults));
    return {
      file: own[0]?.name ?? key,
      data: { name: own[0]?.isLoose ? pages[0]?.name : baseName(key), type: "journal", pages },
      lineOf: () => null,
      fileOf: ([, page]) => own[Number(page)]?.name,
    };
  });
}
