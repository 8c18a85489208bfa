import { ContentError } from "../../../content/faults.ts";
import { documentNameOf } from "../../../content/models.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import { ask } from "../../core/dialogs/prompt.ts";
import { t, typeName } from "../../core/text/translate.ts";
import { applyImport } from "./apply-import.ts";
import { type EntryPlan, planImport } from "./plan-import.ts";
import { readImportFile } from "./read-file.ts";

/** The most lines of a list that the dialog shows. */
const MOST_LINES = 200;

/** The start of a long list, and how many lines were left out. */
interface ShortList<Line> {
  readonly shown: readonly Line[];
  readonly more: number;
}

/** The entries that the import would add, update or keep. */
interface PlanGroup extends ShortList<{ readonly name: string; readonly type: string }> {
  readonly title: string;
}

/** The context of `sharing/import-dialog`: first the choice of a file, and then what importing it would do. */
type ImportForm =
  | { readonly picking: true; readonly faults: ShortList<string> }
  | { readonly groups: readonly PlanGroup[] };

function showPage<Answer>(
  button: TextKey,
  context: ImportForm,
  read: (raw: Record<string, unknown>) => Answer,
  initial: Answer,
): Promise<Answer | null> {
  return ask({
    game: null,
    title: t("Share.importTitle"),
    template: "sharing/import-dialog",
    button: t(button),
    initial,
    read,
    form: () => context,
  });
}

function shortened<T>(list: readonly T[]): ShortList<T> {
  return { shown: list.slice(0, MOST_LINES), more: Math.max(0, list.length - MOST_LINES) };
}

function planGroups(plans: readonly EntryPlan[]): PlanGroup[] {
  return (["add", "update", "keep"] as const).flatMap((action) => {
    const rows = plans
      .filter((plan) => plan.action === action)
      .map(({ entry: { name, type } }) => {
        const kind = documentNameOf(type);
        return { name, type: kind === "JournalEntry" ? t("Share.journal") : typeName(kind, type) };
      });
    return rows.length > 0 ? [{ title: t(`Share.Plan.${action}`, { count: rows.length }), ...shortened(rows) }] : [];
  });
}

/** Asks for a file, shows what it would do, and writes only after a yes. */
export async function askImport(faults: readonly string[] = []): Promise<void> {
  const picked = await showPage<{ file?: unknown }>(
    "Share.read",
    { picking: true, faults: shortened(faults) },
    (raw) => raw,
    {},
  );
  if (!picked) return;
  const { file } = picked;
  if (!(file instanceof File) || !file.name) throw new Refusal("noFile");
  try {
    const entries = await readImportFile(file);
    if (!(await showPage("Share.confirm", { groups: planGroups(planImport(entries)) }, () => true, true))) return;
    // Planned again, since the world may have changed while the dialog was open.
    const plans = planImport(entries);
    await applyImport(plans);
    const count = (wanted: EntryPlan["action"]): number => plans.filter(({ action }) => action === wanted).length;
    const refused = planImport(entries)
      .filter(({ action }) => action === "add")
      .map(({ entry }) => entry.name);
    if (refused.length > 0) throw new Refusal("notCreated", { name: refused.slice(0, MOST_LINES).join(", ") });
    ui.notifications.info(t("Share.done", { added: count("add"), updated: count("update") }));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    await askImport(error.faults);
  }
}
