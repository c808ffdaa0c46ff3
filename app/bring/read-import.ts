import { fail, ok, type Result } from "@/lib/basics/result";
import type { Reading } from "@/lib/sudoku/notation/cells";
import { detectEncoding } from "@/lib/sudoku/notation/encoding";
import { isZip, MAX_WORKBOOK_BYTES, unsupportedFileError } from "@/lib/sudoku/notation/file-kinds";
import { MAX_PIECE_LENGTH, readPuzzles } from "@/lib/sudoku/notation/read";
import { t } from "@/lib/words/words";

const tooLarge = (what: "workbook" | "file" | "paste", bytes: number): Result<never> =>
  fail(
    t(
      "A {what, select, workbook {workbook} file {file} other {paste}} can be at most {mebibytes} MiB here.",
      { what, mebibytes: bytes / 1024 / 1024 },
    ),
  );

async function readWorkbookFile(file: File): Promise<Result<Reading[]>> {
  if (file.size > MAX_WORKBOOK_BYTES) return tooLarge("workbook", MAX_WORKBOOK_BYTES);
  const reader = await import("@/lib/sudoku/notation/workbook/read-workbook").catch(() => null);
  return reader
    ? reader.readWorkbook(new Uint8Array(await file.arrayBuffer()))
    : fail(t("The reader of workbooks didn’t load. Check your connection, and try again."));
}

async function readBytes(file: File): Promise<Result<Reading[]>> {
  const head = new Uint8Array(await file.slice(0, 16).arrayBuffer());
  if (isZip(head)) return readWorkbookFile(file);
  const refusal = unsupportedFileError(head);
  if (refusal) return fail(refusal);
  if (file.size > MAX_PIECE_LENGTH) return tooLarge("file", MAX_PIECE_LENGTH);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return ok(readPuzzles(new TextDecoder(detectEncoding(bytes)).decode(bytes)));
}

export const readFile = (file: File): Promise<Result<Reading[]>> =>
  readBytes(file).catch(() =>
    fail(t("That can’t be opened. If it is a folder, choose a file in it.")),
  );

export const readText = (text: string): Result<Reading[]> =>
  text.length > MAX_PIECE_LENGTH ? tooLarge("paste", MAX_PIECE_LENGTH) : ok(readPuzzles(text));

export const hasPuzzle = (readings: Result<Reading[]>): boolean =>
  readings.ok && readings.value.some((reading) => !("error" in reading));

/** A web page's table may lose its empty cells as plain text, and keep them as HTML. */
export function readTransfer(data: DataTransfer): Result<Reading[]> {
  const plain = readText(data.getData("text/plain"));
  if (hasPuzzle(plain)) return plain;
  const rich = readText(data.getData("text/html"));
  return hasPuzzle(rich) ? rich : plain;
}
