// The tree of folders, documents and settings from which a GM picks what to publish.
import { SETTING_TYPES } from "../../../../content/games.ts";
import { same } from "../../../../rules/changes.ts";
import { WORLD } from "../../../core/documents/world.ts";
import { t } from "../../../core/text/translate.ts";
import { listedCounters } from "../../counters/store.ts";
import type { SharedSetting } from "../shared-settings.ts";
import { foldersAbove, type SharedDocument, type SharedKind, worldCollection } from "../world-document.ts";

/** In the order of Foundry's sidebar. Picking a kind's name picks all of that kind. */
const KINDS: readonly SharedKind[] = ["Scene", "Actor", "Item", "JournalEntry", "RollTable"];

interface Branch {
  /** What stands for it among the picks. */
  readonly key: string;
  readonly name: string;
  readonly inside?: readonly Branch[];
}

export interface PickerRow {
  readonly key: string;
  readonly name: string;
  readonly depth: number;
  readonly checked: boolean;
  /** For a folder: whether it is open, and how much of it is picked. */
  readonly folder: { readonly isOpen: boolean; readonly count: string } | null;
}

const byName = (one: Branch, other: Branch): number =>
  one.name.localeCompare(other.name, game.i18n.lang, { numeric: true });

function branchesOf(kind: SharedKind): Branch[] {
  const documents = new Map<unknown, Branch[]>();
  for (const { uuid: key, name, folder } of worldCollection(kind)) {
    const siblings = documents.get(folder) ?? [];
    documents.set(folder, siblings);
    siblings.push({ key, name });
  }
  const inside = (parent: Folder.Implementation | null): Branch[] => {
    const folders = game.folders
      .filter((one) => one.type === kind && (one.folder ?? null) === parent)
      .map((one) => ({ key: one.uuid, name: one.name, inside: inside(one) }));
    return [...folders.toSorted(byName), ...(documents.get(parent) ?? []).toSorted(byName)];
  };
  return inside(null);
}

/** All that the world has to publish. A game's rules are there only if the GM has changed them. */
export function worldTree(settings: ReadonlyMap<string, SharedSetting>): Branch[] {
  const counters = listedCounters(WORLD).map(({ id, name }) => ({ key: `Counter.${id}`, name }));
  const groups = [
    ...KINDS.map((kind) => ({ key: kind, name: t(`Share.Kinds.${kind}`), inside: branchesOf(kind) })),
    { key: "Counter", name: t("Share.Kinds.counter"), inside: counters },
  ];
  const changed = [...settings].filter(([type, setting]) => !same(setting.current(), SETTING_TYPES[type]?.defaults));
  return [
    ...groups.filter(({ inside }) => inside.length > 0),
    ...changed.map(([type, { label }]) => ({ key: `Setting.${type}`, name: label })),
  ];
}

/** How many of the things in a branch are picked, and how many there are. */
export function countIn({ key, inside }: Branch, picks: ReadonlySet<string>): [picked: number, all: number] {
  const counts = inside?.map((one) => countIn(one, picks)) ?? [[0, 1]];
  const [picked, all] = counts.reduce(([sum, total], [own, size]) => [sum + own, total + size], [0, 0]);
  return [picks.has(key) ? all : picked, all];
}

/** Only what is in `open` folders is listed. */
export function pickerRows(
  branches: readonly Branch[],
  picks: ReadonlySet<string>,
  open: ReadonlySet<string>,
  depth = 0,
  isImplied = false,
): PickerRow[] {
  return branches.flatMap((branch) => {
    const { key, name, inside } = branch;
    const [checked, isOpen, [picked, all]] = [isImplied || picks.has(key), open.has(key), countIn(branch, picks)];
    const count = checked || picked > 0 ? t("Publish.some", { picked: checked ? all : picked, all }) : String(all);
    const row = { key, name, depth, checked, folder: inside ? { isOpen, count } : null };
    return [row, ...(inside && isOpen ? pickerRows(inside, picks, open, depth + 1, checked) : [])];
  });
}

/** The picks without one branch. If something around it was picked, all else inside that is picked in its place. */
export function withoutPick(branches: readonly Branch[], picks: ReadonlySet<string>, key: string): Set<string> {
  const pathTo = (branch: Branch): Branch[] => {
    const below = branch.inside?.flatMap(pathTo) ?? [];
    return branch.key === key || below.length > 0 ? [branch, ...below] : [];
  };
  const left = new Set(picks);
  for (const { key: own, inside = [] } of branches.flatMap(pathTo))
    if (left.delete(own) && own !== key) for (const one of inside) left.add(one.key);
  left.delete(key);
  return left;
}

export function pickedDocuments(picks: ReadonlySet<string>): SharedDocument[] {
  const isPicked = (document: SharedDocument): boolean =>
    [document, ...foldersAbove(document)].some(({ uuid }) => picks.has(uuid));
  return KINDS.flatMap((kind) =>
    [...worldCollection(kind)].filter((document) => picks.has(kind) || isPicked(document)),
  );
}
