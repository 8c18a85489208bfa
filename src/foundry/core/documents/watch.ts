type DocumentName =
  | "Actor"
  | "Item"
  | "ActiveEffect"
  | "Scene"
  | "Token"
  | "Wall"
  | "Combat"
  | "Combatant"
  | "ChatMessage";

/** Calls `changed`, on every client, after a document of one of these kinds is created, updated or deleted. */
export function watchDocuments(names: readonly DocumentName[], changed: () => void): void {
  for (const name of names)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, changed);
}
