// Reads what a macro, a link or a form passes. What is left out gets its default, and what is wrong is refused by name.
import { type Range, whole } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Choices as they were given. Each game reads them into legal ones. */
export type RawChoices = Readonly<Record<string, unknown>>;

export function isLeftOut(raw: unknown): raw is undefined | null | "" {
  return raw === undefined || raw === null || raw === "";
}

/** A value as a notice quotes it. */
export function quoteChoice(raw: unknown): string {
  return typeof raw === "number" ? String(raw) : JSON.stringify(raw);
}

/** One of `values`, in any case. */
export function readChoice<T extends string>(values: readonly T[], raw: unknown, fallback: T): T {
  if (isLeftOut(raw)) return fallback;
  const found = values.find((value) => typeof raw === "string" && value.toLowerCase() === raw.toLowerCase());
  if (!found) throw new Refusal("unknownChoice", { given: quoteChoice(raw), values: values.join(", ") });
  return found;
}

/** The choice of this name, as the nearest whole number in range. */
export function readNumber(choices: RawChoices, name: string, range: Range, fallback = 0): number {
  const raw = choices[name];
  if (isLeftOut(raw)) return whole(fallback, range);
  const number = ["string", "number", "boolean"].includes(typeof raw) ? Number(raw) : NaN;
  if (Number.isNaN(number)) throw new Refusal("notANumber", { name, given: quoteChoice(raw) });
  return whole(number, range);
}

export function readText(raw: unknown): string {
  return typeof raw === "string" ? raw.trim() : "";
}

export function readFlag(raw: unknown): boolean {
  return Boolean(raw) && raw !== "false";
}

/** Forms send a list as numbered keys, and macros may send one value alone, such as a name or a token. */
export function readList(raw: unknown): unknown[] {
  if (typeof raw !== "object" || raw === null) return isLeftOut(raw) ? [] : [raw];
  if ("uuid" in raw || "document" in raw) return [raw];
  const values: unknown[] = raw instanceof Set || Array.isArray(raw) ? [...raw] : Object.values(raw);
  return values.filter((value) => value !== "");
}
