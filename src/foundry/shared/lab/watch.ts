const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Scene", "Token", "Wall", "Combat", "Combatant"] as const;

/** Calls `changed` after anything that a match-up is read from may have changed. */
export function watchWorld(changed: () => void): void {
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
  for (const verb of ["create", "update", "delete"] as const)
    for (const name of DOCUMENTS) Hooks.on(`${verb}${name}`, notify);
  Hooks.on("canvasReady", notify);
}
