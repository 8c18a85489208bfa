// Looks over a sheet's XML before the workbook library reads it.
import { SaxesParser } from "saxes";

/** Stands in a cell for an error, or for a formula that was never worked out. The library reads both as empty. */
export const NO_VALUE = "#NO-VALUE!";
/** The library makes a list for every row up to the last, which takes the memory of about this many cells. */
const ROW_COST = 8;
const ADDRESS = /^([A-Z]{1,3})(\d{1,9})$/;

interface OpenCell {
  readonly start: number;
  readonly attributes: Record<string, string>;
  hasFormula: boolean;
  hasValue: boolean;
}

export interface SheetXml {
  /** With `NO_VALUE` in place. */
  readonly xml: string;
  /** How many cells the library will make, as it fills every row out to the widest. */
  readonly area: number;
}

const localName = (name: string): string => name.slice(name.lastIndexOf(":") + 1);
const columnOf = (letters: string): number =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);

/** Throws if the XML is damaged. */
export function surveySheet(xml: string): SheetXml {
  const parser = new SaxesParser();
  const parts: string[] = [];
  let [copied, lastRow, filledRows, filledColumns] = [0, 0, 0, 0];
  let cell: OpenCell | null = null;
  let inFormula = false;

  function closeCell({ start, attributes: { r = "", t }, hasFormula, hasValue }: OpenCell): void {
    const [, letters, row] = ADDRESS.exec(r) ?? [];
    if (!letters) throw new RangeError("A cell has no address.");
    const isLost = t === "e" || (hasFormula && !hasValue && t !== "str");
    lastRow = Math.max(lastRow, Number(row));
    if (hasValue || isLost) [filledRows, filledColumns] = [lastRow, Math.max(filledColumns, columnOf(letters))];
    if (!isLost) return;
    parts.push(xml.slice(copied, start), `<c r="${r}" t="str"><v>${NO_VALUE}</v></c>`);
    copied = parser.position;
  }

  const noteValue = (): void => {
    if (cell && !inFormula) cell.hasValue = true;
  };
  parser.on("text", (text) => text.trim() && noteValue());
  parser.on("cdata", noteValue);
  parser.on("opentag", ({ name, attributes }) => {
    const tag = localName(name);
    inFormula = tag === "f";
    if (tag === "row") lastRow = Math.max(lastRow + 1, Number(attributes.r) || 0);
    else if (inFormula && cell) cell.hasFormula = true;
    else if (tag === "c")
      cell = { start: xml.lastIndexOf("<", parser.position - 1), attributes, hasFormula: false, hasValue: false };
  });
  parser.on("closetag", ({ name }) => {
    inFormula = false;
    if (!cell || localName(name) !== "c") return;
    closeCell(cell);
    cell = null;
  });
  parser.write(xml).close();
  return { xml: parts.join("") + xml.slice(copied), area: filledRows * filledColumns + lastRow * ROW_COST };
}
