import { watchDocuments } from "../../core/documents/watch.ts";

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Scene", "Token", "Wall", "Combat", "Combatant"] as const;

/** Calls `changed` after anything that a match-up is read from may have changed. */
export function watchMatchupSources(changed: () => void): void {
  let isDue = false;
  // One write fires a hook for each of its documents, and the tracker is put in order only after them.
  const notify = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      changed();
    });
  };
  watchDocuments(DOCUMENTS, notify);
  Hooks.on("canvasReady", notify);
}
