import { createReadStream } from "node:fs";
import { counted } from "../../lib/basics/prose";
import { type Puzzle, toPuzzle } from "../../lib/solver/puzzle";
import type { Grid } from "../../lib/sudoku/grid";
import type { Reading } from "../../lib/sudoku/notation/cells";
import { encodingOf } from "../../lib/sudoku/notation/encoding";
import { describeError, NO_PUZZLE, PuzzleReader } from "../../lib/sudoku/notation/read";
import { clearProgress, complain, EXIT, flush, isBackedUp, showProgress } from "./output";

async function* readingsIn(bytes: AsyncIterable<Buffer>): AsyncIterable<Reading[]> {
  const reader = new PuzzleReader();
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield reader.feed(decoder.decode(chunk, { stream: true }));
  }
  yield [...reader.feed(decoder?.decode() ?? ""), ...reader.end()];
}

const FILE_ERRORS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder.",
  EACCES: "Permission to read it is denied.",
};

/** Streams the grids of a file, or of standard input. What can't be read is reported, and passed over. */
export async function eachGrid(
  file: string | undefined,
  take: (grid: Grid, line: number) => void,
): Promise<void> {
  const isStandardInput = file === undefined || file === "-";
  if (isStandardInput && process.stdin.isTTY)
    process.stderr.write("Type or paste puzzles, then press Ctrl+D.\n");
  let count = 0;
  try {
    for await (const readings of readingsIn(
      isStandardInput ? process.stdin : createReadStream(file),
    )) {
      for (const reading of readings) {
        if ("error" in reading) complain(describeError(reading), EXIT.badPuzzle);
        else take(reading.grid, reading.line);
        count++;
        if (!process.stdout.isTTY) showProgress(() => counted(count, "puzzle"));
        if (isBackedUp() || process.stdout.isTTY) await flush();
      }
      await flush();
    }
    if (count === 0) complain(NO_PUZZLE, EXIT.badPuzzle);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    complain(`${file ?? "Standard input"}: ${FILE_ERRORS[code ?? ""] ?? message}`, EXIT.wrongCall);
  }
  clearProgress();
}

/** As `eachGrid`, for grids with one solution. The others are reported, and go to `otherwise`. */
export function eachPuzzle(
  file: string | undefined,
  take: (puzzle: Puzzle, line: number) => void,
  otherwise?: (status: "none" | "many", line: number) => void,
): Promise<void> {
  return eachGrid(file, (grid, line) => {
    const puzzle = toPuzzle(grid);
    if (puzzle.ok) return take(puzzle.value, line);
    otherwise?.(puzzle.error, line);
    complain(
      describeError({
        line,
        error: `The puzzle has ${puzzle.error === "none" ? "no solution" : "more than one solution"}.`,
      }),
      EXIT.badPuzzle,
    );
  });
}
