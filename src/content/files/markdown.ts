// A Markdown file is a journal page. Those in one folder make one journal, in the order of their names.
import type { Faults, Row } from "../faults.ts";
import { message } from "../message.ts";

export interface MarkdownFile {
  readonly name: string;
  readonly text: string;
  /** Whether it was given by itself, or lies at the top of its source folder. It is then a journal of its own. */
  readonly isLoose: boolean;
}

const FRONT_MATTER = /^---\n(?:\w[^\n]*:[^]*?\n)?---(\n|$)/;
const TITLE = /^\s*# +(.*\S)[ \t]*(\n|$)/;

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";
const folderOf = (path: string): string => path.slice(0, -baseName(path).length - 1);

/** Its first heading is its name, or else the file's name is. */
function pageOf({ name, text }: MarkdownFile, faults: Faults): { name: string; text: string } {
  if (FRONT_MATTER.test(text)) faults.warn(name, message("frontMatter"));
  const body = text.replace(FRONT_MATTER, "");
  return { name: TITLE.exec(body)?.[1] ?? baseName(name).replace(/\.\w+$/, ""), text: body.replace(TITLE, "") };
}

export function journalsOf(files: readonly MarkdownFile[], faults: Faults): Row[] {
  const journals = new Map<string, MarkdownFile[]>();
  for (const file of files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))) {
    const key = file.isLoose ? file.name : folderOf(file.name);
    journals.set(key, [...(journals.get(key) ?? []), file]);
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
