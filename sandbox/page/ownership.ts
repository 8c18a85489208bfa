import { DialogV2 } from "../applications/dialog.ts";
import { renderSandboxTemplate } from "../applications/templates.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { currentUser, users } from "../core/users.ts";
import { asData, type Data } from "../data/plain.ts";
import { actors } from "../documents/world.ts";

const LEVELS = {
  [OWNERSHIP.NONE]: "None",
  [OWNERSHIP.LIMITED]: "Limited",
  [OWNERSHIP.OBSERVER]: "Observer",
  [OWNERSHIP.OWNER]: "Owner",
};

async function configureOwnership({ dataset }: HTMLElement): Promise<void> {
  const actor = actors.get(dataset.entryId ?? "");
  if (!actor) return;
  const ownership = asData(actor._source.ownership);
  const players = users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) => ({ id, name, level: ownership[id] ?? ownership.default }));
  const content = renderSandboxTemplate("ownership", { players, levels: LEVELS });
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${actor.name}` },
    content,
    ok: { label: "Save" },
  });
  const levels = Object.entries(asData(answer)).map(([id, level]) => [id, Number(level)] as const);
  if (levels.length > 0) await actor.update({ ownership: Object.fromEntries(levels) });
}

const label = "Configure Ownership";
const isShown = (row: HTMLElement): boolean => currentUser().isGM && row.closest("#actors") !== null;

/** Foundry's own entry in an actor's right-click menu, under the names of both generations. */
export const OWNERSHIP_ENTRY: Data = {
  name: label,
  condition: isShown,
  callback: configureOwnership,
  label,
  visible: isShown,
  onClick: (_click: Event, row: HTMLElement) => configureOwnership(row),
};
