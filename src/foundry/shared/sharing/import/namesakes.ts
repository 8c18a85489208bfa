// Two modules may use one id, as two authors who both write a journal named "Story" do. Neither may overwrite the other.
import { MODULE_FLAG } from "../../../../content/baseline.ts";
import { copyOf, type Entry, withItems } from "../../../../content/entry.ts";
import { stableId } from "../../../../content/ids.ts";
import { idIn } from "../../../../content/links.ts";
import { documentNameOf } from "../../../../content/models.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import { withLinks } from "../../../../content/texts.ts";
import { valueAt } from "../../../../rules/changes.ts";
import { worldDocument } from "../world-document.ts";

/** The entries, with a new id for each whose own belongs in this world to another module's document. */
export function withIdsOfModule(entries: readonly Entry[], moduleId: string): Entry[] {
  const renamed = new Map<string, string>();
  for (const { id, type, borrowed } of entries) {
    const kind = documentNameOf(type);
    const [owner = moduleId, own] = [
      valueAt(worldDocument(kind, id), `flags.${SYSTEM}.${MODULE_FLAG}`),
      stableId(moduleId, id),
    ];
    if (!borrowed && (owner !== moduleId || worldDocument(kind, own))) renamed.set(id, own);
  }
  if (renamed.size === 0) return [...entries];

  const idOf = (id: string): string => renamed.get(id) ?? id;
  const copies = new Map(entries.map((entry) => [entry, copyOf(entry, { id: idOf(entry.id) })]));
  for (const entry of withItems([...copies.values()])) {
    entry.fields = withLinks(entry, (uuid) =>
      uuid.startsWith("Compendium.") ? uuid : uuid.replace(/\w+$/, idOf(idIn(uuid))),
    );
    entry.holds = entry.holds.map((held) => copies.get(held) ?? held);
    if (entry.team) entry.team = entry.team.map(idOf);
  }
  return [...copies.values()];
}
