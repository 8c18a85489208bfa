// Turns Foundry's documents into the plain data that `src/content` writes, with the others that they need.
import { type Fields, groupsIn } from "../../../content/fields.ts";
import type { ExportedDocument } from "../../../content/foundry-documents.ts";
import { mapLinks, mapUuid } from "../../../content/links.ts";
import { valueAt } from "../../../rules/changes.ts";
import { withoutSecretCounters } from "../counters/secrets.ts";
import { foldersAbove, isSharedDocument, type SharedDocument, sourceOf } from "./world-document.ts";

/** Gives the uuids of the documents that must come along with one. */
type Needs = (source: Fields) => unknown[];

/** An Agent's team, and the actors on a scene. */
export const itsActors: Needs = (source) => [
  ...[valueAt(source, "system.team") ?? []].flat(),
  ...groupsIn(source.tokens).map(({ actorId }) => typeof actorId === "string" && `Actor.${actorId}`),
];

/** Those, and whatever it links to that no other world has. */
export const allItNeeds: Needs = (source) => {
  const linked: string[] = [];
  const note = (uuid: string): string => {
    if (!/^Compendium\.(?!world\.)/.test(uuid)) linked.push(uuid);
    return uuid;
  };
  mapLinks(JSON.stringify(source).replaceAll('\\"', '"'), note);
  for (const { type, documentUuid } of groupsIn(source.results))
    if (type === "document" && typeof documentUuid === "string") mapUuid(documentUuid, note);
  for (const id of [source.journal, ...groupsIn(source.notes).map(({ entryId }) => entryId)])
    if (typeof id === "string") note(`JournalEntry.${id}`);
  return [...itsActors(source), ...linked];
};

export interface Collected extends ExportedDocument {
  readonly document: SharedDocument;
  /** The name of the document that brought it along, unless it was asked for itself. */
  readonly neededBy?: string;
}

/** The documents, and then all that they need. Folders are named from `top`, for whatever is inside that one. */
export async function collectDocuments(
  documents: readonly unknown[],
  needs: Needs,
  top?: Folder.Implementation,
): Promise<Collected[]> {
  const queue = new Map<SharedDocument, string | null>(documents.filter(isSharedDocument).map((one) => [one, null]));
  const collected: Collected[] = [];
  // The loop also reaches what is added to the queue while it runs.
  for (const [document, neededBy] of queue) {
    const source = game.user.isGM ? sourceOf(document) : withoutSecretCounters(sourceOf(document));
    const above = foldersAbove(document);
    const folder = above.slice(Math.max(0, top ? above.indexOf(top) : 0)).map(({ name }) => name);
    const isSorted = above.at(-1)?.sorting === "m";
    collected.push({ document, uuid: document.uuid, source, folder, isSorted, ...(neededBy && { neededBy }) });
    for (const uuid of new Set(needs(source))) {
      const other = typeof uuid === "string" && uuid ? await fromUuid(uuid) : null;
      if (isSharedDocument(other) && !queue.has(other)) queue.set(other, document.name);
    }
  }
  return collected;
}

/** The folders that the documents lie in, for their colours and their sorting. */
export function foldersOf(collected: readonly Collected[]): ExportedDocument[] {
  const folders = new Set(collected.flatMap(({ document }) => foldersAbove(document)));
  return [...folders].map((folder) => ({
    uuid: folder.uuid,
    source: sourceOf(folder),
    folder: foldersAbove(folder).map(({ name }) => name),
    isSorted: folder.folder?.sorting === "m",
  }));
}
