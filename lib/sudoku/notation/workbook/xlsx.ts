import { attribute, decodeEntities, tagsIn } from "../markup";
import { type Sheet, Sheets } from "./sheet";

/* Office Open XML, as Excel, LibreOffice, Numbers and Google Sheets write it. A formula gives its last result. */

const [nameOf, idOf, targetOf, placeOf, typeOf] = ["name", "id", "Target", "r", "t"].map(attribute);

export const isXlsxPart = (name: string): boolean =>
  /^xl\/(?:workbook\.xml|sharedStrings\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+\.xml)$/i.test(
    name,
  );

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  for (const { name, text } of tagsIn(xml)) {
    if (name === "si") strings.push("");
    else if (name === "rph" || name === "/rph") isPhonetic = name === "rph";
    else if (name === "t" && !isPhonetic && strings.length > 0)
      strings[strings.length - 1] += decodeEntities(text);
  }
  return strings;
}

/** `C7` is in column 2. */
const columnOf = (place: string): number =>
  Array.from(/^[A-Z]{0,3}/.exec(place)?.[0] ?? "").reduce(
    (column, letter) => 26 * column + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** Rows and cells that give no place follow the one before. */
function addCells(sheets: Sheets, xml: string, strings: readonly string[]): void {
  let [row, column, isShared, text] = [-1, -1, false, ""];
  for (const tag of tagsIn(xml)) {
    if (tag.name === "row") [row, column] = [Number(placeOf(tag) ?? row + 2) - 1, -1];
    else if (tag.name === "c") {
      const place = placeOf(tag);
      [column, isShared, text] = [place ? columnOf(place) : column + 1, typeOf(tag) === "s", ""];
      if (tag.attributes.endsWith("/")) sheets.put(row, column, "");
    } else if (tag.name === "v" || tag.name === "t")
      text +=
        isShared && tag.text !== ""
          ? (strings.at(Number(tag.text)) ?? "")
          : decodeEntities(tag.text);
    else if (tag.name === "/c") sheets.put(row, column, text);
  }
}

/** In the order of their tabs. */
export function xlsxSheets(files: ReadonlyMap<string, string>): Sheet[] {
  const unread = new Map([...files].map(([name, text]) => [name.toLowerCase(), text]));
  const strings = sharedStrings(unread.get("xl/sharedstrings.xml") ?? "");
  const targets = new Map(
    Array.from(tagsIn(unread.get("xl/_rels/workbook.xml.rels") ?? ""), (tag) => [
      idOf(tag),
      targetOf(tag),
    ]),
  );
  const sheets = new Sheets();
  for (const tag of tagsIn(unread.get("xl/workbook.xml") ?? "")) {
    if (tag.name !== "sheet") continue;
    const path = `xl/${targets.get(idOf(tag))?.replace(/^\/xl\//, "") ?? ""}`.toLowerCase();
    sheets.begin(decodeEntities(nameOf(tag) ?? ""));
    addCells(sheets, unread.get(path) ?? "", strings);
    unread.delete(path);
  }
  return sheets.all();
}
