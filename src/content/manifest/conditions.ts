// Reads and writes the conditions of some house rules.
import { same } from "../../rules/changes.ts";
import {
  type Condition,
  CONDITION_ICONS,
  CONDITION_PARTS,
  isShipped,
  NO_PARTS,
  SHIPPED_CONDITIONS,
} from "../../rules/manifest/conditions.ts";
import { keysOf, tabulate } from "../../rules/numbers.ts";
import { type Fields, isFields } from "../fields.ts";
import type { Path } from "../message.ts";
import { quote } from "../names.ts";
import { isScalar } from "../scalars.ts";
import { conditionId, shippedNear } from "./condition-ids.ts";
import type { RuleReader } from "./rule-reader.ts";

const MOST_OWN_CONDITIONS = 20;
const LONGEST_NAME = 30;
const KEYS = ["name", "id", "icon", ...keysOf(NO_PARTS)];

/** One that is named after a shipped condition takes its place, and keeps its name in each language. */
export function readCondition(reader: RuleReader, data: unknown, path: Path): Condition | undefined {
  const given = reader.group(data, KEYS, path);
  if (!isFields(data)) return undefined;
  const [name = "", ownId = ""] = [given.name, given.id].map((text) => (isScalar(text) ? String(text).trim() : ""));
  const id = conditionId(ownId || name);
  const here = (key: string): Path => [...path, key];
  // Foundry shows a status's name as HTML.
  if (!id || (!name && !isShipped(id)) || name.length > LONGEST_NAME || /[<>]/.test(name))
    return reader.fault(here("name"), "conditionName", { most: LONGEST_NAME });
  const meant = shippedNear(id);
  if (meant) return reader.fault(here("name"), "conditionTooLike", { name: quote(name || ownId), meant });
  return {
    id,
    name: isShipped(id) ? null : name,
    icon: reader.choice(given.icon, CONDITION_ICONS, here("icon")) ?? (isShipped(id) ? id : "spark"),
    ...tabulate(keysOf(CONDITION_PARTS), (part) => reader.whole(given[part], CONDITION_PARTS[part], here(part)) ?? 0),
    noMoving: reader.flag(given.noMoving, here("noMoving")) ?? false,
  };
}

/** A list of conditions, or a group that has each under its name. */
export function readConditions(reader: RuleReader, data: unknown): Condition[] {
  const named = ([name, parts]: [string, unknown]): [string, unknown] => [
    name,
    isFields(parts) ? { name, ...parts } : parts,
  ];
  const entries: [string | number, unknown][] = isFields(data)
    ? Object.entries(data).map(named)
    : [...[data].flat().entries()];
  const conditions: Condition[] = [];
  for (const [step, entry] of entries) {
    const path = ["conditions", step];
    const condition = readCondition(reader, entry, path);
    if (!condition) continue;
    const { id, name } = condition;
    const isNamesake = (other: Condition): boolean =>
      other.id === id || (name !== null && conditionId(name) === conditionId(other.name ?? other.id));
    const own = conditions.filter((other) => other.name !== null);
    if ([...conditions, ...(name === null ? [] : SHIPPED_CONDITIONS)].some(isNamesake))
      reader.fault(path, "conditionTwice", { name: name ?? id });
    else if (name !== null && own.length >= MOST_OWN_CONDITIONS) {
      reader.fault(path, "tooManyConditions", { most: MOST_OWN_CONDITIONS });
      break;
    } else conditions.push(condition);
  }
  return conditions.filter((one) => !SHIPPED_CONDITIONS.some((shipped) => same(shipped, one)));
}

/** A condition without the parts that it lacks. */
export function writeCondition({ id, name, ...rest }: Condition): Fields {
  const parts = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
  return { name: name ?? id, ...(name !== null && conditionId(name) !== id && { id }), ...parts };
}
