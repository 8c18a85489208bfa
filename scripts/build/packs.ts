import { existsSync } from "node:fs";
import { join } from "node:path";
import { readPackageFile, ROOT } from "../../src/cli/files.ts";
import { iconFault } from "../../src/cli/icons.ts";
import { packOf, readSystemLibrary, systemSources } from "../../src/cli/sources.ts";
import type { Entry } from "../../src/content/entry.ts";
import { ContentError, Faults, type Row } from "../../src/content/faults.ts";
import { parseFiles } from "../../src/content/files/parse.ts";
import { COLLECTIONS } from "../../src/content/foundry-documents.ts";
import { GAMES } from "../../src/content/games.ts";
import { documentNameOf } from "../../src/content/models.ts";
import { quote } from "../../src/content/names.ts";
import { type PackDocument, packDocuments } from "../../src/content/pack.ts";
import { readEntries } from "../../src/content/read.ts";
import { replaceTexts } from "../../src/content/texts.ts";
import { keysOf } from "../../src/rules/numbers.ts";
import manifest from "../../system.json";

/** The packs that players can see have what is in a GM's pack, without any villain or secret of an Adventure. */
const FOR_PLAYERS: Readonly<Record<string, string>> = {
  "black-white-soul-agents": "black-white-characters",
  "manifest-player-agents": "manifest-agents",
  "manifest-bestiary": "manifest-manifestations",
};
/** The Harbour Whale is on Agent Lull's team. */
const VILLAINS = ["Agent Vesper", "Harbour Whale", "Agent Lull"];

const isSecret = ({ name, folder }: Entry): boolean => folder[0] === "Antagonists" || VILLAINS.includes(name);

/** The uuid that a link from one of the players' packs has, which leads to another of theirs if it can. */
function uuidForPlayers(entry: Entry): string | undefined {
  const [shown] = Object.entries(FOR_PLAYERS).find(([, own]) => own === packOf(entry.row)) ?? [];
  return shown && !isSecret(entry) ? entry.uuid?.replace(packOf(entry.row), shown) : entry.uuid;
}

/** A game's page of the manual, as a journal with a page for each of its sections. */
function rulesJournalOf(game: string): Row {
  const [opening = "", ...sections] = readPackageFile("docs", `${game}.md`).replace("# ", "").split(/^## /m);
  const [title, ...pages] = [opening, ...sections].map((section) => {
    const [name = "", ...lines] = section.split("\n");
    return { name, text: lines.join("\n").trim() };
  });
  const data = {
    name: `${title?.name} Rules`,
    type: "journal",
    pages: [{ name: "About", text: title?.text }, ...pages],
  };
  return { file: `packs/${game}-rules/`, data, lineOf: () => 1 };
}

/** The documents of each of the system's packs, with every field and link checked. */
export function readPacks(): Map<string, PackDocument[]> {
  const faults = new Faults();
  const journals = GAMES.filter((game) => manifest.packs.some(({ name }) => name === `${game}-rules`));
  const tables = parseFiles(systemSources("RollTable"), faults);
  const library = readSystemLibrary(faults, [...journals.map(rulesJournalOf), ...tables]);
  for (const journal of library.entries.filter(({ type }) => type === "journal"))
    replaceTexts(journal, (html) => html.replaceAll("<strong>Ruling:</strong>", "<mark>$&</mark>"));

  const packs = manifest.packs.map(({ name, type: given }): [string, PackDocument[]] => {
    const type = keysOf(COLLECTIONS).find((one) => one === given) ?? "Item";
    // An Adventure's folder is read as anyone's would be, and only the Adventure itself is packed.
    const sources =
      type === "Adventure" ? systemSources(type).filter((file) => file.name.startsWith(`packs/${name}/`)) : [];
    const whole = FOR_PLAYERS[name];
    const entries =
      sources.length > 0
        ? readEntries(sources, () => library, faults)
        : library.entries.filter((entry) => packOf(entry.row) === (whole ?? name) && !(whole && isSecret(entry)));
    for (const { type: own, icon, row } of entries) {
      const fits = type === "Adventure" || documentNameOf(own) === type;
      const fault = fits ? icon && iconFault(icon) : `A pack of the kind ${type} cannot hold a ${own}.`;
      if (fault) faults.at(row, [], fault);
    }
    const uuids = new Map(
      [...library.entries, ...entries].map((entry) => [entry.id, whole ? uuidForPlayers(entry) : entry.uuid]),
    );
    return [name, packDocuments(type, entries, { packageId: manifest.id, uuidOf: (id) => uuids.get(id) })];
  });
  for (const [map] of JSON.stringify(packs).matchAll(/maps\/[\w-]+\.svg/g)) {
    if (!existsSync(join(ROOT, "assets", map))) faults.add("assets", `There is no ${quote(map)}.`);
  }
  faults.throwIfAny();
  if (faults.warnings.length > 0) throw new ContentError(faults.warnings);
  return new Map(packs);
}
