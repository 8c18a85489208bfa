// The rules object to some things that a table may allow all the same. This asks the user, or refuses for a macro.
import { type Reason, Refusal } from "../../../rules/refusal.ts";
import { t } from "../text/translate.ts";
import { confirm } from "./confirm.ts";

export interface OverruleOptions {
  /** Whether the user may be asked. */
  readonly dialog: boolean;
  /** Whether the caller has already overruled every objection. */
  readonly override?: boolean;
}

/** Refuses the first objection that is not among those overruled, such as one that arose while a dialog was open. */
export function assertOverruled(objections: readonly Reason[], overruled: readonly unknown[]): void {
  const remaining = objections.find((reason) => !overruled.includes(reason));
  if (remaining) throw new Refusal(remaining);
}

/** Whether to go on in spite of these objections. With no dialog, the first is thrown as a Refusal. */
export async function overrule(objections: readonly Reason[], { dialog, override }: OverruleOptions): Promise<boolean> {
  if (objections.length === 0 || override) return true;
  if (!dialog) assertOverruled(objections, []);
  const objection = objections.map((reason) => t(`Refusal.${reason}`)).join(" ");
  return confirm(t("Dialog.overruleTitle"), t("Dialog.overrule", { objection }));
}
