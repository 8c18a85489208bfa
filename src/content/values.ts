// Reads one value as people type it.
import en from "../../lang/en.json";
import { valueAt } from "../rules/changes.ts";
import { isFields } from "./fields.ts";
import type { ValueResult } from "./game-content.ts";
import { GAME_CONTENTS, mergedTable } from "./games.ts";
import { message } from "./message.ts";
import { type ModelField, isNullable } from "./models.ts";
import { nearMiss, normalizeName, quote } from "./names.ts";
import { MEDIA_PATH, STILL_PATH } from "./paths.ts";
import { isScalar, readYesOrNo } from "./scalars.ts";

/** The English labels under a dotted key, as pairs of a label's normalised form and the choice that it stands for. */
function labelsUnder(key: string): [label: string, choice: string][] {
  const labels = valueAt(en.TRIPTYCH, key);
  if (!isFields(labels)) throw new Error(`lang/en.json has no labels under TRIPTYCH.${key}.`);
  return Object.entries(labels).map(([choice, label]) => [normalizeName(String(label)), choice]);
}

/** A source may write a choice as the label that the sheet shows for it. */
const CHOICES_BY_LABEL = new Map(GAME_CONTENTS.flatMap(({ choiceLabels = [] }) => choiceLabels).flatMap(labelsUnder));

/** By field, the words that a source may write in place of a number. */
const NUMBER_NAMES = new Map<string, ReadonlyMap<string, number>>([
  ...Object.entries(mergedTable(({ numberNames }) => numberNames)).map(
    ([field, names]) => [field, new Map(Object.entries(names))] as const,
  ),
  ["rank", new Map(labelsUnder("Rank").map(([label, rank]) => [label, Number(rank)]))],
]);

const TEXT_READERS = mergedTable(({ textReaders }) => textReaders);

function readNumber(text: string, { path, schema }: ModelField): ValueResult {
  const names = NUMBER_NAMES.get(path.at(-1) ?? "");
  // A comma before one or two digits can only be a decimal one.
  const digits = text.replace("−", "-").replace(/^([-+]?\d*),(\d{1,2})$/, "$1.$2");
  const value =
    names?.get(normalizeName(text)) ?? (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(digits) ? Number(digits) : NaN);
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const whole = [schema.type].flat().includes("integer");
  // Adding 0 turns -0 into 0.
  if (Number.isFinite(value) && value >= minimum && value <= maximum && (!whole || Number.isInteger(value)))
    return { value: schema.correct?.(value) ?? value + 0 };
  const meant = Number.isNaN(value) ? nearMiss(text, [...(names?.keys() ?? [])]) : null;
  const key = Number.isFinite(minimum + maximum) ? (whole ? "wholeRange" : "numberRange") : "notANumber";
  return { fault: message(key, { given: quote(text), minimum, maximum }, meant) };
}

export function readChoice(text: string, choices: readonly (string | number)[]): ValueResult {
  const word = normalizeName(text);
  const isMeant = (choice: string | number): boolean =>
    typeof choice === "number"
      ? String(choice) === text
      : normalizeName(choice) === word || choice === CHOICES_BY_LABEL.get(word);
  const value = choices.find(isMeant);
  if (value !== undefined) return { value };
  const words = choices.filter((choice) => typeof choice === "string");
  return { fault: message("notOneOf", { given: quote(text), choices: choices.join(", ") }, nearMiss(text, words)) };
}

/** Foundry refuses a whole document for a picture or a colour that it does not know as one. */
function readText(text: string, { path, schema: { format, accepts } }: ModelField): ValueResult {
  const given = quote(text);
  if (format === "colour")
    return /^#[\da-f]{6}$/i.test(text) ? { value: text.toLowerCase() } : { fault: message("notAColour", { given }) };
  if (format === "picture" && accepts !== "any")
    return (accepts === "still" ? STILL_PATH : MEDIA_PATH).test(text)
      ? { value: text }
      : { fault: message("notAPicture", { given }) };
  return TEXT_READERS[path.at(-1) ?? ""]?.(text) ?? { value: text };
}

export function readValue(raw: unknown, field: ModelField): ValueResult {
  if (raw === null) return { value: null };
  if (!isScalar(raw)) return { fault: message("notSingle") };
  const text = String(raw).trim();
  const { type, enum: choices } = field.schema;
  if (text === "" && isNullable(field.schema)) return { value: null };
  if (choices)
    return readChoice(
      text,
      choices.filter((choice) => choice !== null),
    );
  if ([type].flat().includes("string")) return readText(text, field);
  if (type !== "boolean") return readNumber(text, field);
  const value = readYesOrNo(text);
  return value === null ? { fault: message("notYesOrNo", { given: quote(text) }) } : { value };
}
