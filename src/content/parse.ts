// Parses YAML files into rows. JSON is a subset of YAML, so it goes the same way.
import yaml from "js-yaml";
import { type Faults, LIMITS, type Path, type Row } from "./faults.ts";
import { isFields } from "./fields.ts";
import { currentFormat } from "./format.ts";

/** How many times its own size a file may become when its aliases are expanded. */
const MAX_ALIAS_GROWTH = 20;
const NESTING_FAULT = `It is nested more than ${LIMITS.depth} levels deep.`;

// The core schema leaves dates and "no" as text. The cast is for `yaml.types`, which its typings omit.
const { merge } = (yaml as unknown as { types: Record<"merge", yaml.Type> }).types;
const SCHEMA = yaml.CORE_SCHEMA.extend({ implicit: [merge] });

/** Text copied from a web page may have no-break spaces before its values, where YAML would take them for letters. */
function withPlainIndents(text: string): string {
  return text.replaceAll(/^[- \u00A0]*(?:(?:[\w.]+|"[\w.]+"):[ \u00A0]*)?/gm, (lead) => lead.replaceAll("\u00A0", " "));
}

/** The fault of data that is too deep, or larger than `allowance` characters. The walk stops at the first. */
function sizeFault(data: unknown, allowance: number): string | null {
  let left = allowance;
  const visit = (value: unknown, depth: number): string | null => {
    left -= typeof value === "string" ? value.length + 1 : 1;
    if (left < 0) return "Its aliases repeat so much that it would grow out of all proportion.";
    if (typeof value !== "object" || value === null) return null;
    if (depth > LIMITS.depth) return NESTING_FAULT;
    for (const inner of Object.values(value)) {
      const fault = visit(inner, depth + 1);
      if (fault) return fault;
    }
    return null;
  };
  return visit(data, 1);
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
    faults.add(
      file,
      null,
      `It is in format ${document.triptych}, and this Triptych reads up to ${currentFormat()}. Update Triptych.`,
    );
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
    const documents = yaml.loadAll(withPlainIndents(text), null, { schema: SCHEMA, listener });
    const fault = sizeFault([documents].flat(), Math.min(LIMITS.bytes, MAX_ALIAS_GROWTH * text.length + 10_000));
    if (!fault) return documents.flatMap((document) => rowsOf(file, text, document, starts, faults));
    faults.add(file, null, fault);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const { reason, mark } = error;
    faults.add(
      file,
      mark ? mark.line + 1 : null,
      reason.includes("maxDepth") ? NESTING_FAULT : `It cannot be read: ${reason}.`,
    );
  }
  return [];
}
