// The dialog in which a condition is made from its parts.
import type { Fields } from "../../../content/fields.ts";
import { readCondition, writeCondition } from "../../../content/manifest/conditions.ts";
import { checkHouseRules } from "../../../content/manifest/house-rules.ts";
import { RuleReader } from "../../../content/manifest/rule-reader.ts";
import { same } from "../../../rules/changes.ts";
import {
  type Condition,
  CONDITION_ICONS,
  CONDITION_PARTS,
  type ConditionPart,
  isShipped,
  NO_PARTS,
  SHIPPED_CONDITIONS,
  withShipped,
} from "../../../rules/manifest/conditions.ts";
import { keysOf, type Range, tabulate } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice, readFlag, readNumber, readText } from "../../core/choices.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { t } from "../../core/text/translate.ts";
import { conditionView, nameOfCondition } from "./conditions.ts";

const GROUPS = {
  losses: ["lpAtTurnEnd", "lpPerSpace", "lpOnDamage"],
  changes: ["power", "sync", "range", "damageTaken"],
} as const;

/** The context of `manifest/condition-dialog`. */
interface ConditionForm {
  /** Null for a shipped one, which keeps its name. */
  readonly name: string | null;
  readonly isOwn: boolean;
  readonly noMoving: boolean;
  readonly icons: readonly { readonly value: Condition["icon"]; readonly checked: boolean }[];
  readonly groups: readonly {
    readonly title: string;
    readonly parts: readonly (Range & { readonly key: ConditionPart; readonly value: number })[];
  }[];
}

/** The same list with this condition in place of the one that has its id, or else at the end. */
export function withCondition(conditions: readonly Condition[], condition: Condition): Condition[] {
  const byId = new Map([...conditions, condition].map((one) => [one.id, one]));
  return [...byId.values()].filter((one) => !SHIPPED_CONDITIONS.some((shipped) => same(shipped, one)));
}

/** Gives a new one its id, which has been blank. Throws a Refusal for a name that will not do. */
function checked(own: readonly Condition[], { id, name, ...parts }: Condition): Condition {
  const reader = new RuleReader();
  const given: Fields = { ...parts, id, name: name ?? id };
  const condition = readCondition(reader, given, []);
  if (!condition) throw reader.faults[0]?.refusal ?? new Refusal("rule.conditionName");
  if (!id && withShipped(own).some((one) => one.id === condition.id))
    throw new Refusal("rule.conditionTwice", { name: name ?? "" });
  checkHouseRules({ conditions: withCondition(own, condition).map(writeCondition) });
  return condition;
}

function formOf(condition: Condition): ConditionForm {
  const { name, icon, noMoving } = condition;
  return {
    name,
    isOwn: name !== null,
    noMoving,
    icons: CONDITION_ICONS.map((value) => ({ value, checked: value === icon })),
    groups: keysOf(GROUPS).map((group) => ({
      title: t(`Condition.Group.${group}`),
      parts: GROUPS[group].map((key) => ({ ...CONDITION_PARTS[key], key, value: condition[key] })),
    })),
  };
}

/** Asks for a new condition, or with an `id` for changes to that one. `own` are the house rules' conditions. */
export async function askCondition(own: readonly Condition[], id = ""): Promise<Condition | null> {
  const initial = withShipped(own).find((one) => one.id === id) ?? { id, name: "", icon: "spark", ...NO_PARTS };
  const answer = await ask<Condition, ConditionForm>({
    game: "manifest",
    title: id ? (initial.name ?? nameOfCondition(id)) : t("Condition.new"),
    template: "manifest/condition-dialog",
    width: 540,
    button: t(id ? "Condition.change" : "Condition.add"),
    initial,
    read: (raw) => ({
      id,
      name: isShipped(id) ? null : readText(raw.name),
      icon: readChoice(CONDITION_ICONS, raw.icon, initial.icon),
      noMoving: readFlag(raw.noMoving),
      ...tabulate(keysOf(CONDITION_PARTS), (part) => readNumber(raw, part, CONDITION_PARTS[part])),
    }),
    form: formOf,
    preview: (condition) => ({ lines: [conditionView(checked(own, condition)).about, t("Condition.levels")] }),
  });
  return answer && checked(own, answer);
}
