// Parses YAML files into rows. JSON is a subset of YAML, so it goes the same way.
import yaml from "js-yaml";
import { type Faults, LIMITS, type Row } from "../faults.ts";
import { isFields } from "../fields.ts";
import { currentFormat } from "../format.ts";
import { type Message, message, type Path } from "../message.ts";

/** Aliases may repeat text up to the limit for a file. This many values is far more than the most entries need. */
const MAX_VALUES = 5_000_000;
const TOO_DEEP = message("tooDeep", { limit: LIMITS.depth });
/** A chat or a forum puts a Markdown fence round code, which is often copied with it. */
const FENCE = /^(```|~~~)\w*[ \t]*$/gm;

// The core schema leaves dates and "no" as text. The cast is for `yaml.types`, which its typings omit.
const { merge } = (yaml as unknown as { types: Record<"merge", yaml.Type> }).types;
const SCHEMA = yaml.CORE_SCHEMA.extend({ implicit: [merge] });

/** Text copied from a web page may have no-break spaces before its values, where YAML would take them for letters. */
function withPlainIndents(text: string): string {
  return text.replaceAll(/^[- \u00A0]*(?:(?:[\w.]+|"[\w.]+"):[ \u00A0]*)?/gm, (lead) => lead.replaceAll("\u00A0", " "));
}

/** The fault of documents that are too deep, or too large with their aliases expanded. The walk stops at the first. */
function sizeFault(documents: readonly unknown[]): Message | null {
  let [characters, values] = [0, 0];
  const visit = (value: unknown, depth: number): Message | null => {
    if (typeof value === "string") characters += value.length;
    if (++values > MAX_VALUES || characters > LIMITS.bytes) return message("aliases");
    if (typeof value !== "object" || value === null) return null;
    if (depth > LIMITS.depth) return TOO_DEEP;
    for (const inner of Object.values(value)) {
      const fault = visit(inner, depth + 1);
      if (fault) return fault;
    }
    return null;
  };
  return visit(documents, 0);
}

/** The rows of one YAML document. `starts` has the line on which each of its objects and lists begins. */
function rowsOf(file: string, text: string, document: unknown, starts: WeakMap<object, number>, faults: Faults): Row[] {
  let lines: string[] | undefined;
  const locate = (holder: unknown, [step, ...rest]: Path, line: number): number => {
    const start = Math.max(line, (typeof holder === "object" && holder !== null && starts.get(holder)) || 0);
    if (step === undefined || typeof holder !== "object" || holder === null) return start;
    lines ??= text.split("\n");
    const hasKey = (one: string): boolean => [`${step}:`, `${step}":`, `${step}" :`].some((key) => one.includes(key));
    const offset = typeof step === "string" && step in holder ? lines.slice(start, start + 500).findIndex(hasKey) : 0;
    return locate(Reflect.get(holder, step), rest, start + Math.max(0, offset));
  };

  const isExport = isFields(document) && "entries" in document && !("type" in document);
  if (isExport && typeof document.triptych === "number" && document.triptych > currentFormat()) {
    faults.add(file, message("newerFormat", { format: document.triptych, known: currentFormat() }));
    return [];
  }
  const list = isExport ? document.entries : document;
  const entries: unknown[] = Array.isArray(list) ? list : [list];
  return entries.flatMap((data) =>
    data === null || data === undefined ? [] : [{ file, data, lineOf: (path) => locate(data, path, 0) + 1 }],
  );
}

export function parseYaml(file: string, text: string, faults: Faults): Row[] {
  const starts = new WeakMap<object, number>();
  const opened: number[] = [];
  const listener = (event: string, { line, result }: { line: number; result: unknown }): void => {
    const start = event === "open" ? void opened.push(line) : opened.pop();
    if (start !== undefined && typeof result === "object" && result !== null && !starts.has(result))
      starts.set(result, start);
  };
  try {
    const documents = yaml.loadAll(withPlainIndents(text.replaceAll(FENCE, "")), null, { schema: SCHEMA, listener });
    const fault = sizeFault([documents].flat());
    if (!fault) return documents.flatMap((document) => rowsOf(file, text, document, starts, faults));
    faults.add(file, fault);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const { reason, mark } = error;
    faults.add(
      mark ? `${file}:${mark.line + 1}` : file,
      reason.includes("maxDepth") ? TOO_DEEP : message("notYaml", { reason }),
    );
  }
  return [];
}
