// Resolves the names by which entries refer to each other, and turns their texts into clean HTML.
import { type Catalogue, type Fits, withIds } from "./catalogue.ts";
import { type DraftEntry, type Entry, pathTo, withItems, worldUuid } from "./entry.ts";
import type { Faults } from "./faults.ts";
import { type Fields, groupsIn, isFields } from "./fields.ts";
import { ACTOR_TYPES, HOLDS } from "./games.ts";
import { cleanHtml } from "./html.ts";
import { idIn, inWorld, isUuid, resolveNames } from "./links.ts";
import { message, type Path } from "./message.ts";
import { documentNameOf, isDocument } from "./models.ts";
import { normalizeName, quote } from "./names.ts";
import { SYSTEM } from "./paths.ts";
import { readEntry } from "./read-entry.ts";
import { schemaOfType } from "./records/schemas.ts";
import { mapFormat } from "./records/shapes.ts";
import { dispositionOf } from "./records/shorthand.ts";
import { toHtml } from "./rich-text.ts";
import { splitList } from "./scalars.ts";
import { replaceTexts, withLinks } from "./texts.ts";

const isA =
  (documentName: string): Fits =>
  ({ type }) =>
    documentNameOf(type) === documentName;
const isLinkable: Fits = ({ type }) => isDocument(type) && type !== "adventure";

class Linker {
  /** The cache for `withIds`, since many actors hold items of one name. */
  readonly #itemIds = new Map<string, string>();
  /** The first page of each name, in the journals that links have led into. */
  readonly #pages = new Map<Entry, Map<string, Fields>>();
  /** An Adventure takes copies only of those who appear in it, and its other links lead to the system's packs. */
  readonly #borrowsLinks: boolean;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly faults: Faults,
  ) {
    this.#borrowsLinks = !catalogue.entries.some(({ type }) => type === "adventure");
  }

  #find(name: string, from: DraftEntry, path: Path, fits: Fits): Entry | undefined {
    return this.catalogue.find(name, from.row, pathTo(from, path), fits);
  }

  #borrow(name: string, from: DraftEntry, path: Path, fits: Fits): Entry[] {
    const found = this.#find(name, from, path, fits);
    return found ? [this.catalogue.borrow(found)] : [];
  }

  /** A list may also be written with commas, unless the whole of it is one name. */
  #names(text: string, fits: Fits): string[] {
    if (!text.includes(",") || this.catalogue.named(text, fits).length > 0) return [text];
    return text
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  }

  giveToOwner(item: DraftEntry): void {
    const [owner] = this.#borrow(item.owner ?? "", item, ["owner"], isA("Actor"));
    if (owner?.borrowed)
      this.faults.at(item.row, pathTo(item, ["owner"]), message("ownerIsOurs", { name: owner.name }));
    else if (owner) (owner.givenItems ??= []).push(item);
  }

  linkItems(entry: Entry): void {
    const items = (entry.givenItems ?? []).flatMap((given) => {
      if (typeof given !== "string") return [{ item: given, row: given.row, path: pathTo(given, ["type"]) }];
      return this.#names(given, isA("Item"))
        .flatMap((name) => this.#find(name, entry, [`item ${given}`], isA("Item")) ?? [])
        .map((found) => ({
          item: { ...found, givenId: null, folder: [] },
          row: entry.row,
          path: pathTo(entry, [`item ${given}`]),
        }));
    });
    for (const { item, row, path } of items.filter((one) => !HOLDS[entry.type]?.includes(one.item.type)))
      this.faults.at(row, path, message("cannotHold", { type: entry.type, name: quote(item.name), own: item.type }));
    entry.items = withIds(
      items.map(({ item }) => item),
      this.faults,
      this.#itemIds,
    );
  }

  linkTeam(entry: Entry): void {
    const isMember: Fits = ({ type }) => type === ACTOR_TYPES[entry.type]?.teamOf;
    if (!entry.team) return;
    entry.team = entry.team
      .flatMap((text) => this.#names(text, isMember))
      .flatMap((name) => this.#borrow(name, entry, ["team"], isMember))
      .map(({ id }) => id);
  }

  /** A token with only a name is that actor's. One whose actor is named by a uuid from elsewhere is left as it is. */
  linkTokens(scene: Entry): void {
    const linkToken = ({ friendly, ...token }: Fields, index: number): Fields => {
      const { name, ...unnamed } = token;
      const wanted = "actor" in token ? token.actor : name;
      const isElsewhere = (uuid: string): boolean =>
        isUuid(uuid) && this.catalogue.named(uuid, isA("Actor")).length === 0;
      if (typeof wanted !== "string" || isElsewhere(wanted)) return { ...dispositionOf(friendly), ...token };
      const [actor] = this.#borrow(wanted, scene, ["tokens", index], isA("Actor"));
      if (!actor) return token;
      scene.holds.push(actor);
      // The actor takes the side too, for the tokens that a GM places later.
      if (friendly !== undefined) actor.token = { ...dispositionOf(friendly), ...actor.token };
      return {
        ...dispositionOf(friendly),
        ...("actor" in token ? token : unnamed),
        actor: worldUuid(actor),
        ...this.#delta(token.delta, actor, scene, index),
      };
    };
    scene.fields.tokens = groupsIn(scene.fields.tokens).map(linkToken);
  }

  #delta(delta: unknown, { name, type }: Entry, scene: Entry, index: number): Fields {
    if (!isFields(delta) || !isFields(delta.system)) return {};
    const path = [...scene.path, "tokens", index, "delta"];
    const system = readEntry(scene.row, this.faults, { name, type, system: delta.system }, path)?.fields ?? {};
    return { delta: { ...delta, system } };
  }

  linkContents(adventure: Entry): void {
    const { cast, contents, ...fields } = adventure.fields;
    const named = (key: string, names: unknown, fits: Fits): Entry[] =>
      splitList(names ?? []).flatMap((name) => this.#borrow(String(name), adventure, [key], fits));
    const listed = named("contents", contents, ({ type }) => type !== "adventure");
    const actors = named("cast", cast, isA("Actor"));
    adventure.holds = contents ? [...listed, ...actors] : [];
    adventure.fields = fields;
  }

  #pagesOf(journal: Entry): Map<string, Fields> {
    const byName = (): Map<string, Fields> =>
      new Map(
        groupsIn(journal.fields.pages)
          .toReversed()
          .map((page) => [normalizeName(String(page.name)), page]),
      );
    const pages = this.#pages.get(journal) ?? byName();
    this.#pages.set(journal, pages);
    return pages;
  }

  /** `Journal/Page` leads to one page, unless the whole of it is a name. */
  #target(name: string, from: Entry, path: Path): { uuid: string; name: string } | undefined {
    const cut = name.lastIndexOf("/");
    const isPage = cut > 0 && this.catalogue.named(name, isLinkable).length === 0;
    const [journal] = isPage ? this.catalogue.named(name.slice(0, cut).trim(), isA("JournalEntry")) : [];
    const page = journal && this.#pagesOf(journal).get(normalizeName(name.slice(cut + 1)));
    if (journal && page)
      return { uuid: `${worldUuid(journal)}.JournalEntryPage.${String(page.id)}`, name: String(page.name) };

    const found = this.#find(name, from, path, isLinkable);
    if (!found) return undefined;
    const own = this.#borrowsLinks ? this.catalogue.borrow(found) : this.catalogue.ownFor(found);
    return { uuid: own ? worldUuid(own) : (found.uuid ?? worldUuid(found)), name: found.name };
  }

  renderTexts(entry: Entry): void {
    entry.fields = mapFormat(schemaOfType(entry.type), entry.fields, "link", (name, path) =>
      isUuid(name) ? name : (this.#target(name, entry, path)?.uuid ?? null),
    );
    replaceTexts(entry, (text, path) => {
      // Names are looked up first, since Markdown would escape their quotes.
      const html = toHtml(resolveNames(text, (name) => this.#target(name, entry, path)));
      const clean = html === null ? null : cleanHtml(html);
      const [place, markup] = [pathTo(entry, path), clean?.removed.join(", ") ?? ""];
      if (!clean) this.faults.at(entry.row, place, message("htmlTooDeep"));
      else if (clean.hadScript) this.faults.at(entry.row, place, message("script", { markup }));
      else if (markup) this.faults.warnAt(entry.row, place, message("markupLeft", { markup }));
      return clean?.html ?? "";
    });
  }

  /** Makes each link to a document that is among the entries lead to that entry, wherever it led before. */
  relink(entry: Entry): void {
    const { catalogue } = this;
    entry.fields = withLinks(entry, (uuid) => {
      if (uuid.startsWith(`Compendium.${SYSTEM}.`)) return uuid;
      const matches: Fits = (one) => worldUuid(one) === inWorld(uuid);
      if (catalogue.named(idIn(uuid), matches).length > 0) return inWorld(uuid);
      // Only the system's own entries and items have a uuid, and only their links lead to others in the library.
      const [shipped] = (entry.uuid && catalogue.library()?.named(idIn(uuid), matches)) || [];
      const copy = shipped && catalogue.ownFor(shipped);
      return copy ? worldUuid(copy) : (shipped?.uuid ?? uuid);
    });
  }
}

/** `owned` are the rows of a spreadsheet that name an actor as their owner. */
export function linkEntries(catalogue: Catalogue, owned: readonly DraftEntry[], faults: Faults): void {
  const linker = new Linker(catalogue, faults);
  const own = [...catalogue.entries];
  for (const item of owned) linker.giveToOwner(item);
  for (const entry of own) {
    linker.linkItems(entry);
    linker.linkTeam(entry);
    if (entry.type === "adventure") linker.linkContents(entry);
  }
  for (const scene of own.filter(({ type }) => type === "scene")) linker.linkTokens(scene);
  for (const entry of withItems(own)) if (!entry.uuid) linker.renderTexts(entry);
  for (const entry of withItems(catalogue.entries)) linker.relink(entry);
}
