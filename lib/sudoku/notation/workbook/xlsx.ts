import { parseTags } from "../markup";
import { type Sheet, SheetCollector } from "./sheet";

/* Reads `.xlsx` from Excel, LibreOffice, Numbers and Google Sheets. Formulas give their cached value. */

export const isXlsxPart = (name: string): boolean =>
  /^xl\/(?:workbook\.xml|sharedStrings\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+\.xml)$/i.test(
    name,
  );

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  for (const { name, text } of parseTags(xml, "xml")) {
    if (name === "si") strings.push("");
    else if (name === "rph" || name === "/rph") isPhonetic = name === "rph";
    else if (name === "t" && !isPhonetic && strings.length > 0) strings[strings.length - 1] += text;
  }
  return strings;
}

/** `C7` is in column 2. */
const columnOf = (place: string): number =>
  Array.from(/^[A-Z]{0,3}/.exec(place)?.[0] ?? "").reduce(
    (column, letter) => 26 * column + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** A row or cell with no address follows the previous one. */
function addCells(sheets: SheetCollector, xml: string, strings: readonly string[]): void {
  let [row, column, isShared, text] = [-1, -1, false, ""];
  for (const tag of parseTags(xml, "xml")) {
    const { r: place, t: type } = tag.attributes;
    if (tag.name === "row") [row, column] = [Number(place ?? row + 2) - 1, -1];
    else if (tag.name === "c") {
      [column, isShared, text] = [place ? columnOf(place) : column + 1, type === "s", ""];
      if (tag.isSelfClosing) sheets.put(row, column, "");
    } else if (tag.name === "v" || tag.name === "t")
      text += isShared && tag.text !== "" ? (strings.at(Number(tag.text)) ?? "") : tag.text;
    else if (tag.name === "/c") sheets.put(row, column, text);
  }
}

/** Returns the sheets in tab order. */
export function xlsxSheets(files: ReadonlyMap<string, string>): Sheet[] {
  const unread = new Map([...files].map(([name, text]) => [name.toLowerCase(), text]));
  const strings = sharedStrings(unread.get("xl/sharedstrings.xml") ?? "");
  const links = parseTags(unread.get("xl/_rels/workbook.xml.rels") ?? "", "xml");
  const targets = new Map(Array.from(links, ({ attributes: { id, target } }) => [id, target]));
  const sheets = new SheetCollector();
  for (const { name, attributes } of parseTags(unread.get("xl/workbook.xml") ?? "", "xml")) {
    if (name !== "sheet") continue;
    const path = `xl/${targets.get(attributes.id)?.replace(/^\/xl\//, "") ?? ""}`.toLowerCase();
    sheets.begin(attributes.name ?? "");
    addCells(sheets, unread.get(path) ?? "", strings);
    unread.delete(path);
  }
  return sheets.all();
}
