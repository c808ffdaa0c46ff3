import { parseTags } from "../markup";
import { type Sheet, SheetCollector } from "./sheet";

/* Reads OpenDocument sheets. Identical rows or cells are stored once, with a repeat count. */

const timesOf = (count: string | undefined): number => Math.max(1, parseInt(count ?? "") || 1);

export function odsSheets(xml: string): Sheet[] {
  const sheets = new SheetCollector();
  let rows = { first: 0, count: 0 };
  let columns = { first: 0, count: 0 };
  let cell: { number?: string; text: string } = { text: "" };
  function put(text: string): void {
    for (let down = 0; down < rows.count && text !== ""; down++)
      for (let across = 0; across < columns.count; across++)
        sheets.put(rows.first + down, columns.first + across, text);
  }
  for (const { name, attributes, isSelfClosing, text } of parseTags(xml, "xml")) {
    if (name === "table") {
      sheets.begin(attributes.name ?? "");
      rows = { first: 0, count: 0 };
    } else if (name === "table-row") {
      rows = { first: rows.first + rows.count, count: timesOf(attributes["number-rows-repeated"]) };
      columns = { first: 0, count: 0 };
    } else if (name === "table-cell" || name === "covered-table-cell") {
      const count = timesOf(attributes["number-columns-repeated"]);
      columns = { first: columns.first + columns.count, count };
      cell = { number: attributes.value, text: "" };
      if (isSelfClosing) put(cell.number ?? "");
    } else if (name === "/table-cell") put(cell.number ?? cell.text);
    else cell.text += text.trim();
  }
  return sheets.all();
}
