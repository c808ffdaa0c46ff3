import { attribute, decodeEntities, type Tag, tagsIn } from "../markup";
import { type Sheet, Sheets } from "./sheet";

/* OpenDocument, LibreOffice's own form. It writes a run of like rows or cells once, with a count. */

const nameOf = attribute("name");
const numberOf = attribute("value");
const rowsRepeated = attribute("number-rows-repeated");
const columnsRepeated = attribute("number-columns-repeated");

const timesOf = (count: string | undefined): number => Math.max(1, parseInt(count ?? "") || 1);
const isCell = ({ name }: Tag): boolean => name === "table-cell" || name === "covered-table-cell";

export function odsSheets(xml: string): Sheet[] {
  const sheets = new Sheets();
  let rows = { first: 0, count: 0 };
  let columns = { first: 0, count: 0 };
  let cell: { number?: string; text: string } = { text: "" };
  function put(text: string): void {
    for (let down = 0; down < rows.count && text !== ""; down++)
      for (let across = 0; across < columns.count; across++)
        sheets.put(rows.first + down, columns.first + across, text);
  }
  for (const tag of tagsIn(xml)) {
    if (tag.name === "table") {
      sheets.begin(decodeEntities(nameOf(tag) ?? ""));
      rows = { first: 0, count: 0 };
    } else if (tag.name === "table-row") {
      rows = { first: rows.first + rows.count, count: timesOf(rowsRepeated(tag)) };
      columns = { first: 0, count: 0 };
    } else if (isCell(tag)) {
      columns = { first: columns.first + columns.count, count: timesOf(columnsRepeated(tag)) };
      cell = { number: numberOf(tag), text: "" };
      if (tag.attributes.endsWith("/")) put(cell.number ?? "");
    } else if (tag.name === "/table-cell") put(cell.number ?? cell.text);
    else cell.text += decodeEntities(tag.text).trim();
  }
  return sheets.all();
}
