import { DialogV2 } from "../applications/dialog.ts";
import { markup } from "../applications/templates.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { me, users } from "../core/users.ts";
import { asData, type Data } from "../data/plain.ts";
import { actors } from "../documents/world.ts";

const LEVELS = {
  [OWNERSHIP.NONE]: "None",
  [OWNERSHIP.LIMITED]: "Limited",
  [OWNERSHIP.OBSERVER]: "Observer",
  [OWNERSHIP.OWNER]: "Owner",
};

async function configure({ dataset }: HTMLElement): Promise<void> {
  const actor = actors.get(dataset.entryId ?? "");
  if (!actor) return;
  const held = asData(actor._source.ownership);
  const players = users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) => ({ id, name, level: held[id] ?? held.default }));
  const content = markup("ownership", { players, levels: LEVELS });
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${actor.name}` },
    content,
    ok: { label: "Save" },
  });
  const levels = Object.entries(asData(answer)).map(([id, level]) => [id, Number(level)] as const);
  if (levels.length > 0) await actor.update({ ownership: Object.fromEntries(levels) });
}

const label = "Configure Ownership";
const isShown = (row: HTMLElement): boolean => me().isGM && row.closest("#actors") !== null;

/** Foundry's own entry in an actor's right-click menu, under the names of both generations. */
export const OWNERSHIP_ENTRY: Data = {
  name: label,
  condition: isShown,
  callback: configure,
  label,
  visible: isShown,
  onClick: (_click: Event, row: HTMLElement) => configure(row),
};
