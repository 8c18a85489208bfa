// A file of house rules: YAML or JSON, with the keys at its top or under `rules`, as a match-up has them.
import type { Ruleset, RulesChoice } from "../../rules/manifest/rulesets.ts";
import { ContentError, Faults, placeOf, type Row } from "../faults.ts";
import { type Fields, isFields } from "../fields.ts";
import { parseFiles, type SourceFile } from "../files/parse.ts";
import { message, messageOf, type Path } from "../message.ts";
import { readHouseRules } from "./house-rules.ts";

/** Some house rules as a file gives them, and where they stand in it. */
export interface GivenRules {
  readonly data: unknown;
  readonly row: Row;
  readonly path: Path;
}

export function rulesIn(file: SourceFile): GivenRules {
  const faults = new Faults();
  const [row, another] = parseFiles([file], faults);
  faults.throwIfAny();
  if (!row || another) throw ContentError.of(file.name, message("oneGroupOfRules"));
  const { data } = row;
  return isFields(data) && isFields(data.rules) ? { data: data.rules, row, path: ["rules"] } : { data, row, path: [] };
}

interface Reading {
  /** Keys that were given elsewhere, and overrule the file's. */
  readonly over?: Fields;
  readonly usual?: Ruleset;
}

/** Throws a ContentError that has every fault, each with its line. */
export function readGivenRules({ data, row, path }: GivenRules, { over = {}, usual }: Reading): RulesChoice {
  const isKept = ([key]: [string, unknown]): boolean =>
    !Object.keys(over).some((one) => one.toLowerCase() === key.toLowerCase());
  const all = isFields(data) ? { ...Object.fromEntries(Object.entries(data).filter(isKept)), ...over } : data;
  const read = readHouseRules(all, usual);
  const faults = new Faults();
  for (const fault of read.faults)
    faults.add(placeOf(row, [], row.lineOf([...path, ...fault.path])), messageOf(fault.refusal));
  faults.throwIfAny();
  return read.choice;
}
