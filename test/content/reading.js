// Reads sources from memory, and writes workbooks to read.
import { strToU8, zipSync } from "fflate";
import { systemLibrary } from "../../src/cli/sources.ts";
import { ContentError, describeProblem, Faults } from "../../src/content/faults.ts";
import { openWorkbooks } from "../../src/content/files/parse.ts";
import { buildModule } from "../../src/content/module/build.ts";
import { readEntries } from "../../src/content/read.ts";

const DETAILS = { id: "mine", title: "Mine", version: "1.0.0" };
const NO_PICTURES = { name: "mine", find: () => "link" };

/** The module that `entriesOf` leads to, or its `faults`. Any error but a ContentError is thrown. */
export async function outcomeOf(entriesOf) {
  const found = new Faults();
  try {
    const { entries, packs } = await buildModule(await entriesOf(found), DETAILS, NO_PICTURES, found);
    const byName = Object.fromEntries([...packs].map(([path, documents]) => [path.replace("packs/", ""), documents]));
    return { entries, packs: byName, faults: [], warnings: found.warnings.map((one) => describeProblem(one)) };
  } catch (error) {
    if (error instanceof ContentError) return { faults: error.faults };
    throw error;
  }
}

/** The same for one file. Data is written as JSON. */
export function read(name, content) {
  const bytes = Buffer.from(
    typeof content === "string" || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
  );
  return outcomeOf(async (faults) => readEntries(await openWorkbooks([{ name, bytes }]), systemLibrary, faults));
}

const OFFICE = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;

/** A cell is text, a number, or `{ is, xml }` for its attributes and what it holds. Style 1 is a date's. */
function cellXml(cell, address) {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  const { is = 't="inlineStr"', xml = `<is><t>${cell}</t></is>` } = typeof cell === "string" ? {} : { is: "", ...cell };
  return `<c r="${address}" ${is}>${xml}</c>`;
}

export function rowsXml(rows) {
  const cells = (row, line) => row.map((cell, column) => cellXml(cell, String.fromCodePoint(65 + column) + line));
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1).join("")}</row>`).join("");
}

/** The files of a workbook. Each sheet is a list of rows, or their XML. */
export function workbookFiles(sheets) {
  const each = (xmlOf) =>
    Object.keys(sheets)
      .map((name, index) => xmlOf(name, index + 1))
      .join("");
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const listed = each((name, number) => `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`);
  const related = each((_, number) => relation(`rId${number}`, "worksheet", `worksheets/sheet${number}.xml`));
  return {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${OFFICE}/package/2006/relationships">${related}${relation("styles", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${Array.isArray(rows) ? rowsXml(rows) : rows}</sheetData></worksheet>`,
      ]),
    ),
  };
}

/** A zip of texts and bytes, the same on every run. */
export function zipOf(files, level = 0) {
  const bytes = Object.entries(files).map(([name, one]) => [name, typeof one === "string" ? strToU8(one) : one]);
  return zipSync(Object.fromEntries(bytes), { level, mtime: new Date(2020, 0, 1) });
}

export const workbookOf = (sheets) => zipOf(workbookFiles(sheets));
