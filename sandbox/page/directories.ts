// The sidebar's lists of documents and packs.
import { renderSandboxTemplate } from "../applications/templates.ts";
import { configFor, documentConfigs } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { closestToTarget, requireElement } from "../core/html.ts";
import { declaredTypes } from "../core/release.ts";
import { currentUser } from "../core/users.ts";
import { asText } from "../data/plain.ts";
import { parseUuid, storageListKey } from "../database/layout.ts";
import { Actor } from "../documents/actor.ts";
import { packs } from "../documents/packs.ts";
import { Scene } from "../documents/scene.ts";
import { actors, folders, items, journal, scenes, tables, worldCollection } from "../documents/world.ts";
import { closeContextMenu, openContextMenu } from "./context-menu.ts";
import { Directory } from "./directory.ts";
import { documentAt, onCommand, setHTMLIfChanged } from "./panel.ts";
import { addToCombat } from "./tracker.ts";

const OPEN_PACKS = "[data-pack]:has(> [open])";

/** Each directory, by the id of its panel or its pack. */
const directories = new Map<string, Directory>();

function directoryFor(id: string, collection: { documentName: string }): Directory {
  const directory = directories.get(id) ?? new Directory(collection);
  directories.set(id, directory);
  return directory;
}

async function open(element: HTMLElement): Promise<void> {
  await (await documentAt(element))?._onClickDocumentLink();
}

async function importEntry(button: HTMLElement): Promise<void> {
  const original = await documentAt(button);
  const pack = packs.get(original?.pack ?? "");
  if (pack) await worldCollection(pack.documentName).importFromCompendium(pack, asText(original?.id));
}

/** Opens a row's context menu. A pack's rows use the same hooks, with the pack as the application's `collection`. */
function showMenu(event: MouseEvent): void {
  const row = closestToTarget(event, "[data-entry-id], .folder-header, [data-pack]");
  if (!row) return;
  const pack = row.parentElement?.closest<HTMLElement>("[data-pack]")?.dataset.pack;
  const directory = directories.get(pack ?? row.closest("section")?.id ?? "");
  if (directory)
    openContextMenu(event, row, directory.menu(row.matches("header") ? "Folder" : directory.collection.documentName));
}

/**
 * Redraws a directory's list. The header is kept, as it may be in Foundry, so a render hook must not add to it twice.
 */
function draw(id: string, directory: Directory, html: string): void {
  const element = requireElement(`#${id}`);
  const opened = [...element.querySelectorAll<HTMLElement>(OPEN_PACKS)];
  if (!setHTMLIfChanged(requireElement(".directory-list", element), html)) return;
  for (const { dataset } of opened)
    element.querySelector(`[data-pack="${dataset.pack}"] details`)?.setAttribute("open", "");
  callRenderHooks(id, directory);
}

function callRenderHooks(id: string, directory: Directory): void {
  const { documentName } = directory.collection;
  for (const kind of id === "packs" ? [documentName] : [documentName, "Folder"]) directory.menu(kind);
  Hooks.callAll(
    `render${id === "journal" ? "Journal" : documentName}Directory`,
    directory.app,
    requireElement(`#${id}`),
    {},
    {},
  );
}

/** A stand-in for a sidebar tab such as `ui.actors`. `render` only calls the hooks, as the rows are already current. */
export function sidebarTab(id: string): { render(): Promise<void> } {
  return {
    async render() {
      const directory = directories.get(id);
      if (directory) callRenderHooks(id, directory);
    },
  };
}

/** As in Foundry, a pack's rows are drawn only once it is opened. */
function drawOpenPacks(): void {
  const { isGM } = currentUser();
  for (const row of requireElement("#packs").querySelectorAll<HTMLElement>(OPEN_PACKS)) {
    const pack = packs.get(row.dataset.pack ?? "");
    if (!pack) continue;
    const tools = { import: isGM && pack.documentName !== "Adventure", delete: isGM && !pack.locked };
    const rows = directoryFor(pack.collection, pack).rows(pack.folders.contents, pack.index.contents, tools);
    setHTMLIfChanged(requireElement("div", row), rows);
  }
}

export function drawPacks(): void {
  const shown = packs.filter(({ visible, documentName }) => visible && documentConfigs.has(documentName));
  draw(
    "packs",
    directoryFor("packs", { documentName: "Compendium" }),
    renderSandboxTemplate("packs", { packs: shown }),
  );
  drawOpenPacks();
}

export function drawDirectories(): void {
  const { isGM } = currentUser();
  for (const collection of [actors, items, journal, tables, scenes]) {
    const { documentName } = collection;
    const directory = directoryFor(storageListKey(documentName), collection);
    const view = collection === scenes;
    const rows = directory.rows(
      folders.filter(({ type }) => type === documentName),
      collection.contents.filter((entry) => entry.visible || entry === scenes.active),
      { view, activate: view && isGM, fight: collection === actors, delete: isGM },
    );
    draw(
      storageListKey(documentName),
      directory,
      renderSandboxTemplate("directory", {
        rows,
        documentName,
        creates: isGM && declaredTypes(documentName).length > 0,
      }),
    );
  }
}

export function startDirectories(): void {
  const sidebar = requireElement("#sidebar");
  const onScene = (method: "view" | "activate") => async (button: HTMLElement) => {
    const scene = await documentAt(button);
    if (scene instanceof Scene) await scene[method]();
  };
  sidebar.addEventListener("contextmenu", showMenu);
  sidebar.addEventListener("toggle", drawOpenPacks, { capture: true });
  onCommand(sidebar, {
    open,
    create: ({ dataset }) => configFor(dataset.create ?? "").documentClass.createDialog(),
    view: onScene("view"),
    activate: onScene("activate"),
    import: importEntry,
    delete: async (button) => (await documentAt(button))?.deleteDialog(),
    fight: async (button) => {
      const actor = await documentAt(button);
      if (actor instanceof Actor) await addToCombat(actor);
    },
  });
  // Links in enriched text open and drag as the rows do.
  document.addEventListener("click", (event) => {
    closeContextMenu();
    const link = closestToTarget(event, "a[data-link]");
    if (link) void open(link);
  });
  document.addEventListener("dragstart", (event) => {
    const uuid = closestToTarget(event, "#sidebar [data-uuid], a[data-link]")?.dataset.uuid;
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: parseUuid(uuid).at(-1)?.[0], uuid }));
  });
}
