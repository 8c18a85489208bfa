import { SYSTEM } from "../../../content/paths.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { t } from "./translate.ts";

/** Shows a warning. The text is escaped, since Foundry treats it as HTML and it may quote what a user typed. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function explainRefusal({ reason, values }: Pick<Refusal, "reason" | "values">): string {
  return t(`Refusal.${reason}`, values);
}

/** Runs an action. If it is refused, the user is told why and the result is null. */
export async function runOrWarn<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(explainRefusal(error));
    return null;
  }
}

/** For a `catch` on work that no user asked for, whose refusal needs no notice. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** A button whose code could not be fetched would otherwise do nothing. Vite fires this for any failed `import()`. */
export function warnOfFailedLoads(): void {
  window.addEventListener("vite:preloadError", (event) => {
    const error: unknown = Reflect.get(event, "payload");
    // A module that is built with Vite fires it too.
    if (error instanceof Error && error.message.includes(`systems/${SYSTEM}/`)) warn(t("Dialog.notLoaded"));
  });
}
