import { fail, ok, type Result } from "../../../basics/result";
import { say, t } from "../../../words/words";
import type { Reading } from "../cells";
import { filterFindings, withoutLeadingSolution } from "../filter-findings";
import { scanText } from "../read";
import type { Finding } from "../recogniser";
import { readTable } from "../table";
import { odsSheets } from "./ods";
import { type Sheet, WorkbookError } from "./sheet";
import { DAMAGED, unzip } from "./unzip";
import { isXlsxPart, xlsxSheets } from "./xlsx";

function sheetsIn(bytes: Uint8Array): Sheet[] {
  const files = unzip(bytes, (name) => isXlsxPart(name) || name === "content.xml");
  const content = files.get("content.xml") ?? "";
  if (files.has("xl/workbook.xml")) return xlsxSheets(files);
  if (content.includes("<office:spreadsheet")) return odsSheets(content);
  if (files.has("word/document.xml") || content !== "")
    throw new WorkbookError(
      t("This is a document, which can't be read. Copy the puzzle out of it, and paste that."),
    );
  const isPartOfWorkbook = files.size === 0 || [...files.keys()].some(isXlsxPart);
  throw new WorkbookError(
    isPartOfWorkbook
      ? say(DAMAGED)
      : t("This is a zip archive, and no .xlsx or .ods workbook. Unpack it first."),
  );
}

const gridsIn = (findings: readonly Finding[]): number =>
  findings.filter((finding) => "grid" in finding).length;

/** Reads a sheet as a table, or failing that as text. Line numbers are row numbers. */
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
  const inText = scanText(text);
  if (readings.length > 0 && gridsIn(readings) >= gridsIn(inText)) return readings;
  // Ignore errors from a sheet of notes or times if another sheet has a puzzle.
  return gridsIn(inText) > 0 ? inText : inText.map((finding) => ({ ...finding, role: "fallback" }));
}

/** Reads the puzzles on every sheet of an `.xlsx` or `.ods` file. */
export function readWorkbook(bytes: Uint8Array): Result<Reading[]> {
  try {
    const sheets = sheetsIn(bytes);
    const findings = sheets.flatMap((sheet) =>
      findInSheet(sheet).map((finding) =>
        "error" in finding && sheets.length > 1
          ? {
              ...finding,
              error: t("On the sheet {sheet}: {error}", {
                sheet: JSON.stringify(sheet.name.slice(0, 31)),
                error: finding.error,
              }),
            }
          : finding,
      ),
    );
    return ok(withoutLeadingSolution(filterFindings(findings)));
  } catch (error) {
    if (error instanceof WorkbookError) return fail(error.message);
    throw error;
  }
}
