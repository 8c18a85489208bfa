// Reads data against a record's schema, with names and values as people type them.
import { type Fields, isFields } from "../fields.ts";
import { type Message, message, type Path } from "../message.ts";
import { type FieldSchema, isNullable } from "../models.ts";
import { nearMiss, normalizeName, quote } from "../names.ts";
import { splitList } from "../scalars.ts";
import { readValue } from "../values.ts";

export interface Reporter {
  fault(path: Path, said: Message): void;
  /** Told of a key that the schema lacks, with the one that was most likely meant. */
  unknown(path: Path, meant: () => string | null): void;
}

function refuse(report: Reporter, path: Path, said: Message): undefined {
  report.fault(path, said);
  return undefined;
}

/** For what Foundry wrote, which has keys of other versions and of modules. */
export const SILENT: Reporter = { fault: () => {}, unknown: () => {} };

function readList(schema: FieldSchema, given: unknown, path: Path, report: Reporter): unknown[] | undefined {
  const list = splitList(given).map((one, index) => readAny(schema.items ?? {}, one, [...path, index], report));
  const count = schema.minItems ?? list.length;
  if (list.length !== count) return refuse(report, path, message("listLength", { count }));
  return list.filter((one) => one !== undefined);
}

/** Undefined for a value that is blank or at fault. */
function readAny(schema: FieldSchema, given: unknown, path: Path, report: Reporter): unknown {
  if (given === undefined || (given === null && !isNullable(schema))) return undefined;
  if (schema.items) return readList(schema, given, path, report);
  if (!schema.properties) {
    const read = readValue(given, { path: [], schema });
    return "fault" in read ? refuse(report, path, read.fault) : read.value;
  }
  if (isFields(given)) return schema.additionalProperties ? given : readGroup(schema, given, path, report);
  if (schema.main) return readGroup(schema, { [schema.main]: given }, path, report);
  const keys = Object.keys(schema.properties).slice(0, 8).join(", ");
  return refuse(report, path, message("notAGroup", { given: quote(given), keys }));
}

/** Only the keys that were given. A key may be a path, such as `grid.size`. */
export function readGroup(schema: FieldSchema, given: Fields, path: Path, report: Reporter): Fields {
  const { properties = {} } = schema;
  const group: Fields = {};
  for (const [typed, value] of Object.entries(given)) {
    const [first = "", ...rest] = typed.split(".");
    const key = Object.hasOwn(properties, first)
      ? first
      : Object.keys(properties).find((one) => normalizeName(one) === normalizeName(first));
    const inner = key && properties[key];
    if (!key || !inner) {
      report.unknown([...path, typed], () => nearMiss(typed, Object.keys(properties)));
      continue;
    }
    const read = readAny(inner, rest.length > 0 ? { [rest.join(".")]: value } : value, [...path, first], report);
    const earlier = group[key];
    if (read !== undefined) group[key] = isFields(earlier) && isFields(read) ? { ...earlier, ...read } : read;
  }
  return group;
}
