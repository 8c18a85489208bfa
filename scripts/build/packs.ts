import { existsSync } from "node:fs";
import { join } from "node:path";
import { readPackageFile, ROOT } from "../../src/cli/files.ts";
import { iconFault } from "../../src/cli/icons.ts";
import { systemSources } from "../../src/cli/sources.ts";
import { Faults, quote, type Row } from "../../src/content/faults.ts";
import { GAMES } from "../../src/content/games.ts";
import { documentNameOf, JOURNAL } from "../../src/content/models.ts";
import { type PackDocument, packDocuments } from "../../src/content/pack.ts";
import { SYSTEM } from "../../src/content/paths.ts";
import { catalogueOf, parseFiles } from "../../src/content/read.ts";
import manifest from "../../system.json";
import { adventureOf } from "./adventure.ts";
import { withAllKeys } from "./records.ts";

/** A game's page of the manual, as a journal with a page for each of its sections. */
function rulesJournalOf(game: string): Row {
  const [opening = "", ...sections] = readPackageFile("docs", `${game}.md`).replace("# ", "").split(/^## /m);
  const [title, ...pages] = [opening, ...sections].map((section) => {
    const [name = "", ...lines] = section.split("\n");
    return { name, text: lines.join("\n").trim() };
  });
  const data = { name: `${title?.name} Rules`, type: JOURNAL, pages: [{ name: "About", text: title?.text }, ...pages] };
  return { file: `packs/${game}-rules/`, data, lineOf: () => 1 };
}

/** The documents of each of the system's packs, with every field and link checked. */
export function readPacks(): Map<string, PackDocument[]> {
  const faults = new Faults();
  const journals = GAMES.filter((game) => manifest.packs.some(({ name }) => name === `${game}-rules`)).map(
    rulesJournalOf,
  );
  const catalogue = catalogueOf([...parseFiles(systemSources("Actor", "Item"), faults), ...journals], faults);
  const packOf = ({ file }: Row): string | undefined => file.split("/")[1];
  const uuids = new Map(
    catalogue.entries.map(({ id, type, row }) => [
      id,
      `Compendium.${SYSTEM}.${packOf(row)}.${documentNameOf(type)}.${id}`,
    ]),
  );
  const destination = { uuidOf: (id: string) => uuids.get(id) };
  const adventures = parseFiles(systemSources("Adventure"), faults);

  const packs = manifest.packs.map(({ name, type }): [string, PackDocument[]] => {
    const entries = catalogue.entries.filter(({ row }) => packOf(row) === name);
    for (const { type: own, icon, row, pages } of entries) {
      const fault =
        documentNameOf(own) === type ? icon && iconFault(icon) : `A pack of the kind ${type} cannot hold a ${own}.`;
      if (fault) faults.at(row, [], fault);
      for (const page of pages) page.text = page.text.replaceAll("<strong>Ruling:</strong>", "<mark>$&</mark>");
    }
    const own = adventures
      .filter((row) => packOf(row) === name)
      .map((row) => adventureOf(row, catalogue, destination, faults));
    return [name, [...packDocuments(entries, destination), ...own].map(withAllKeys)];
  });
  for (const [map] of JSON.stringify(packs).matchAll(/maps\/[\w-]+\.svg/g)) {
    if (!existsSync(join(ROOT, "assets", map))) faults.add("assets", null, `There is no ${quote(map)}.`);
  }
  faults.throwIfAny();
  return new Map(packs);
}
