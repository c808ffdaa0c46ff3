import { createReadStream } from "node:fs";
import { pluralise } from "@/lib/basics/plural";
import { ok, type Result } from "@/lib/basics/result";
import { PICTURE_LIMITS } from "@/lib/photo/photo-reading";
import { TOO_HARD, toPuzzle, type Puzzle, type Unsolved } from "@/lib/solver/puzzle";
import { cellName } from "@/lib/sudoku/classic";
import { cluesIn, isLink, type Reading } from "@/lib/sudoku/notation/cells";
import { detectEncoding } from "@/lib/sudoku/notation/encoding";
import {
  isJpegOrPng,
  isZip,
  MAX_WORKBOOK_BYTES,
  unsupportedFileError,
} from "@/lib/sudoku/notation/file-kinds";
import { describeError, NO_PUZZLE, PuzzleReader } from "@/lib/sudoku/notation/read";
import type { Clues } from "@/lib/sudoku/puzzle-text";
import { say } from "@/lib/words/words";
import { followLink } from "../engine/parse-puzzles";
import { clearProgress, EXIT, flush, isBufferFull, printError, showProgress } from "./output";

interface WholeFileReader {
  readonly noun: string;
  readonly isFor: (head: Uint8Array) => boolean;
  readonly mostBytes: number;
  readonly read: (bytes: Uint8Array) => Promise<Result<Reading[]>>;
}

async function readingsInPicture(bytes: Uint8Array): Promise<Result<Reading[]>> {
  const sighting = await (await import("./photo")).readPicture(bytes);
  if (!sighting.ok) return sighting;
  const { grid, doubts, isProper } = sighting.value;
  const cells = doubts.map(({ cell }) => cellName(cell)).join(", ");
  if (!isProper) process.stderr.write("What was read has no single solution.\n");
  if (cells !== "") process.stderr.write(`Check these cells against the picture: ${cells}.\n`);
  return ok([{ line: 1, grid }]);
}

/** A file's first bytes pick its reader. Any other file is streamed as text. */
const WHOLE_FILE_READERS: readonly WholeFileReader[] = [
  {
    noun: "workbook",
    isFor: isZip,
    mostBytes: MAX_WORKBOOK_BYTES,
    read: async (bytes) =>
      (await import("@/lib/sudoku/notation/workbook/read-workbook")).readWorkbook(bytes),
  },
  { noun: "picture", isFor: isJpegOrPng, mostBytes: PICTURE_LIMITS.bytes, read: readingsInPicture },
];

/** Enough to tell a file's kind, since a pipe may hand over a byte at a time. */
const HEAD_BYTES = 16;

class UnreadableFile extends Error {}

/** The same bytes, with at least `HEAD_BYTES` in the first chunk if there are so many. */
async function* withWholeHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, undefined> {
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (head.length >= HEAD_BYTES) yield chunk;
    else {
      head = Buffer.concat([head, chunk]);
      if (head.length >= HEAD_BYTES) yield head;
    }
  }
  if (head.length < HEAD_BYTES) yield head;
}

async function readWhole(
  { noun, mostBytes, read }: WholeFileReader,
  head: Buffer,
  rest: AsyncIterable<Buffer>,
): Promise<Reading[]> {
  const chunks = [head];
  let size = head.length;
  for await (const chunk of rest) {
    size += chunk.length;
    if (size > mostBytes)
      throw new UnreadableFile(`A ${noun} can be at most ${mostBytes / 1024 / 1024} MiB.`);
    chunks.push(chunk);
  }
  const readings = await read(Buffer.concat(chunks));
  if (!readings.ok) throw new UnreadableFile(readings.error);
  return readings.value;
}

async function* readText(head: Buffer, rest: AsyncIterable<Buffer>): AsyncIterable<Reading[]> {
  const reader = new PuzzleReader();
  const decoder = new TextDecoder(detectEncoding(head));
  yield reader.feed(decoder.decode(head, { stream: true }));
  for await (const chunk of rest) yield reader.feed(decoder.decode(chunk, { stream: true }));
  yield [...reader.feed(decoder.decode()), ...reader.end()];
}

async function* readingsIn(bytes: AsyncIterable<Buffer>): AsyncIterable<Reading[]> {
  const chunks = withWholeHead(bytes);
  try {
    const head = (await chunks.next()).value ?? Buffer.alloc(0);
    const reader = WHOLE_FILE_READERS.find(({ isFor }) => isFor(head));
    const refusal = reader ? null : unsupportedFileError(head);
    if (refusal) throw new UnreadableFile(refusal);
    if (reader) yield await readWhole(reader, head, chunks);
    else yield* readText(head, chunks);
  } finally {
    await chunks.return(undefined);
  }
}

const FILE_ERRORS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder.",
  EACCES: "Permission to read it is denied.",
};

/** Streams the grids of a file, or of standard input. What can't be read is reported, and passed over. */
export async function forEachGrid(
  file: string | undefined,
  take: (puzzle: Clues, line: number) => void,
): Promise<void> {
  const isStandardInput = file === undefined || file === "-";
  if (isStandardInput && process.stdin.isTTY)
    process.stderr.write("Type or paste puzzles, then press Ctrl+D.\n");
  let count = 0;
  try {
    for await (const readings of readingsIn(
      isStandardInput ? process.stdin : createReadStream(file),
    )) {
      for (const found of readings) {
        const reading = isLink(found) ? followLink(found) : found;
        if ("continues" in reading) continue;
        if ("error" in reading) printError(describeError(reading), EXIT.badPuzzle);
        else take(cluesIn(reading), reading.line);
        count++;
        if (!process.stdout.isTTY) showProgress(() => pluralise(count, "puzzle"));
        if (isBufferFull() || process.stdout.isTTY) await flush();
      }
      await flush();
    }
    if (count === 0) printError(say(NO_PUZZLE), EXIT.badPuzzle);
  } catch (error) {
    if (error instanceof UnreadableFile) return printError(error.message, EXIT.badPuzzle);
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    printError(
      `${file ?? "Standard input"}: ${FILE_ERRORS[code ?? ""] ?? message}`,
      EXIT.wrongCall,
    );
  }
  clearProgress();
}

const UNSOLVED = {
  none: "The puzzle has no solution.",
  many: "The puzzle has more than one solution.",
  "too-hard": TOO_HARD,
};

/** Like `forEachGrid`, for grids with one solution. The others are reported, and passed to `otherwise`. */
export function forEachPuzzleIn(
  file: string | undefined,
  take: (puzzle: Puzzle, line: number) => void,
  otherwise?: (status: Unsolved, line: number) => void,
): Promise<void> {
  return forEachGrid(file, ({ givens, rules }, line) => {
    const puzzle = toPuzzle(givens, rules);
    if (puzzle.ok) return take(puzzle.value, line);
    otherwise?.(puzzle.error, line);
    printError(
      describeError({
        line,
        error: say(UNSOLVED[puzzle.error]),
      }),
      EXIT.badPuzzle,
    );
  });
}
