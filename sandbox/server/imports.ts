// Wraps each dynamic `import()` in a served script, so that the page can wait for it. Nothing else is changed.
import { TRACK_WORK_GLOBAL } from "../core/activity.ts";

const DYNAMIC_IMPORT = /(?<![\w$.])import\(\s*(["'`])[\w./-]+\1\s*\)/g;

export function trackImports(script: Uint8Array): string {
  return new TextDecoder().decode(script).replace(DYNAMIC_IMPORT, `${TRACK_WORK_GLOBAL}($&)`);
}
