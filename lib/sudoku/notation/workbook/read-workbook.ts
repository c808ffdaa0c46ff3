import { fail, ok, type Result } from "../../../basics/result";
import type { Reading } from "../cells";
import { findIn } from "../read";
import type { Finding } from "../recogniser";
import { sifted, withoutLeadingSolution } from "../sift";
import { readTable } from "../table";
import { odsSheets } from "./ods";
import { type Sheet, Unreadable } from "./sheet";
import { DAMAGED, unzip } from "./unzip";
import { isXlsxPart, xlsxSheets } from "./xlsx";

function sheetsIn(bytes: Uint8Array): Sheet[] {
  const files = unzip(bytes, (name) => isXlsxPart(name) || name === "content.xml");
  const content = files.get("content.xml") ?? "";
  if (files.has("xl/workbook.xml")) return xlsxSheets(files);
  if (content.includes("<office:spreadsheet")) return odsSheets(content);
  if (files.has("word/document.xml") || content !== "")
    throw new Unreadable(
      "This is a document, which can't be read. Copy the puzzle out of it, and paste that.",
    );
  const isPartOfWorkbook = files.size === 0 || [...files.keys()].some(isXlsxPart);
  throw new Unreadable(
    isPartOfWorkbook
      ? DAMAGED
      : "This is a zip archive, and no .xlsx or .ods workbook. Unpack it first.",
  );
}

const gridsIn = (findings: readonly Finding[]): number =>
  findings.filter((finding) => "grid" in finding).length;

/** A sheet has a cell for each cell, or else is read as the text that it shows. A line is a row's number. */
function findInSheet({ rows }: Sheet): Finding[] {
  const { readings, isComplete } = readTable(rows, (row) => row + 1);
  if (isComplete) return withoutLeadingSolution(readings);
  const text = rows
    .map((row) =>
      row
        .join("\t")
        .replace(/[\r\n]/g, " ")
        .trimEnd(),
    )
    .join("\n");
  const inText = findIn(text);
  if (readings.length > 0 && gridsIn(readings) >= gridsIn(inText)) return readings;
  // A sheet of notes or times is no error in a workbook that has puzzles.
  return gridsIn(inText) > 0
    ? inText
    : inText.map((finding) => ({ ...finding, role: "last-resort" }));
}

/** The puzzles on every sheet of an `.xlsx` or `.ods`, or why the file is no workbook that can be read. */
export function readWorkbook(bytes: Uint8Array): Result<Reading[]> {
  try {
    const sheets = sheetsIn(bytes);
    const findings = sheets.flatMap((sheet) =>
      findInSheet(sheet).map((finding) =>
        "error" in finding && sheets.length > 1
          ? {
              ...finding,
              error: `On the sheet ${JSON.stringify(sheet.name.slice(0, 31))}: ${finding.error}`,
            }
          : finding,
      ),
    );
    return ok(withoutLeadingSolution(sifted(findings)));
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.message);
    throw error;
  }
}
