// Foundry redraws a sheet when its own document changes. This is for all else that our sheets show.

/** Our open sheets and other windows that show the state of the world. */
export function openSheets(): foundry.applications.api.ApplicationV2.Any[] {
  return [...foundry.applications.instances.values()].filter(
    (app) => app.rendered && app.element.classList.contains("triptych-sheet"),
  );
}

/** Each redraws something that is no window of its own, such as a bar. */
const others: (() => void)[] = [];

export function redrawWithSheets(redraw: () => void): void {
  others.push(redraw);
}

export function redrawSheets(): void {
  for (const redraw of others) redraw();
  for (const sheet of openSheets()) void sheet.render();
}

/** Sheets show whose turn it is, which tokens are an actor's copies, and what effects do to a team. */
export function watchSheetFacts(): void {
  const hooks = [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "createToken",
    "deleteToken",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ] as const;
  for (const hook of hooks) Hooks.on(hook, redrawSheets);
  Hooks.on("updateToken", (_token, changed) => {
    if (["name", "hidden", "actorLink", "disposition"].some((key) => key in changed)) redrawSheets();
  });
}
