// The world's conditions, as statuses and as words.
import { iconPath } from "../../../content/appearance.ts";
import { conditionName, describeCondition } from "../../../lab/manifest/rules-text.ts";
import { type Condition, CONDITIONS, isShipped } from "../../../rules/manifest/conditions.ts";
import { fullKey } from "../../core/text/translate.ts";
import { labWords } from "../../shared/lab/words.ts";
import { currentRules } from "./setting.ts";

/** Keeps a designer's "prone" or "dead" apart from Foundry's own status of that id. */
const OWN_STATUS = "manifest-";

/** A condition as a sheet shows it. */
export interface ConditionView {
  readonly key: string;
  readonly name: string;
  readonly icon: Condition["icon"];
  readonly about: string;
}

export function nameOfCondition(id: string): string {
  return conditionName(currentRules(), id, labWords());
}

export function conditionView(condition: Condition): ConditionView {
  const { id: key, name, icon } = condition;
  return { key, name: name ?? nameOfCondition(key), icon, about: describeCondition(condition, labWords()) };
}

/** The names of the world's conditions by their ids, for a menu. One that is `picked` stays, even if it is not among them. */
export function conditionChoices(picked: string): Record<string, string> {
  const ids = [...currentRules().conditions.map(({ id }) => id), picked];
  return Object.fromEntries(ids.map((id) => [id, nameOfCondition(id)]));
}

export function statusOf({ id }: Condition): string {
  return isShipped(id) ? id : OWN_STATUS + id;
}

export function pictureOf({ icon }: Condition, level: number): string {
  return iconPath(`condition/${icon}-${level}`);
}

/** Puts the world's conditions among Foundry's statuses, in place of those that were there. */
export function listStatuses(): void {
  // Core has a "frozen" of its own, and on v14 two statuses with one id stop scenes from loading.
  const isOurs = (id: string): boolean => id.startsWith(OWN_STATUS) || CONDITIONS.some((ours) => ours === id);
  CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => !isOurs(id));
  for (const condition of currentRules().conditions) {
    const { id, name } = condition;
    const label = isShipped(id) ? fullKey(`Condition.${id}`) : (name ?? id);
    CONFIG.statusEffects.push({ id: statusOf(condition), name: label, img: pictureOf(condition, 1) });
  }
}
