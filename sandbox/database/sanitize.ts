import { cleanHTML } from "../core/html.ts";
import { manifest } from "../core/release.ts";
import type { Data } from "../data/plain.ts";

const CORE_FIELDS: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  JournalEntry: ["pages.*.text.content"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description", "results.*.description"],
  TableResult: ["description"],
};

function cleanPath(holder: unknown, [step, ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null || !step) return;
  for (const key of step === "*" ? Object.keys(holder) : [step]) {
    const value: unknown = Reflect.get(holder, key);
    if (rest.length > 0) cleanPath(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, cleanHTML(value));
  }
}

/** A server runs none of the system's code, so it cleans only core's HTML fields and those that the manifest lists. */
export function sanitize({ documentName, type = "" }: { documentName: string; type?: string }, data: Data): Data {
  const listed = manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  const paths = [...listed.map((path) => `system.${path}`), ...(CORE_FIELDS[documentName] ?? [])];
  for (const path of paths) cleanPath(data, path.split("."));
  return data;
}
