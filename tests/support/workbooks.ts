import { zipSync } from "fflate";

type Value = string | number | null;

export const zipOf = (files: Record<string, string>) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    { level: 1 },
  );

/** An `.xlsx` of these sheets' XML. Their files are numbered against the order of their tabs. */
export function xlsxOf(sheets: Record<string, string>, strings: readonly string[] = []) {
  const all = Object.entries(sheets).map(([name, xml], index, { length }) => ({
    name,
    xml,
    id: length - index,
  }));
  return zipOf({
    "xl/workbook.xml": `<workbook><sheets>${all.map(({ name, id }) => `<sheet name="${name}" sheetId="9" r:id="rId${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${all.map(({ id }) => `<Relationship Target="/xl/worksheets/sheet${id}.xml" Id="rId${id}"/>`).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><r><t>${text}</t></r><rPh><t>x</t></rPh></si>`).join("")}</sst>`,
    ...Object.fromEntries(
      all.map(({ id, xml }) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet><sheetData>${xml}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** Rows from a place on. Null is a cell that the file leaves out, and "" an empty one with a border. */
export function sheetOf(rows: readonly (readonly Value[])[], top = 0, left = 0) {
  function cell(value: Value, row: number, column: number) {
    const place = `r="${String.fromCharCode(65 + left + column)}${top + row + 1}"`;
    if (value === null) return "";
    if (value === "") return `<c ${place} s="1"/>`;
    return typeof value === "number"
      ? `<c ${place}><f>1+1</f><v>${value}.0</v></c>`
      : `<c ${place} t="inlineStr"><is><t xml:space="preserve">${value}</t></is></c>`;
  }
  return rows
    .map(
      (values, row) =>
        `<row r="${top + row + 1}">${values.map((value, column) => cell(value, row, column)).join("")}</row>`,
    )
    .join("");
}
