import { seedInLink } from "@/lib/links/puzzle-link";
import { Problem } from "@/lib/protocol/errors";
import type { ResponseOf } from "@/lib/protocol/routes";
import { generate } from "@/lib/solver/generator/generate";
import {
  cluesIn,
  isLink,
  type ErrorReading,
  type LinkReading,
  type PuzzleReading,
  type Reading,
} from "@/lib/sudoku/notation/cells";
import { describeError, NO_PUZZLE, readPuzzles } from "@/lib/sudoku/notation/read";
import { CANNOT_WRITE, canWrite, toLineOrLink, writePuzzles } from "@/lib/sudoku/notation/write";
import type { Clues } from "@/lib/sudoku/puzzle-text";
import { isVariant } from "@/lib/sudoku/rules";
import { say } from "@/lib/words/words";

/* Jobs that parse a request's text. They also build the response, which may be long. */

/** Each link costs a generation, and a request must end soon. */
const MOST_LINKS = 10;

export function followLink({ line, link }: LinkReading): PuzzleReading | ErrorReading {
  const seed = seedInLink(link);
  if (!seed.ok) return { line, error: say(seed.error) };
  const { givens, rules } = generate(seed.value.difficulty, seed.value.seed);
  return { line, grid: givens, ...(isVariant(rules) && { rules }) };
}

function withLinksFollowed(readings: readonly Reading[]): (PuzzleReading | ErrorReading)[] {
  if (readings.filter(isLink).length > MOST_LINKS)
    throw new Problem("invalid", `Send at most ${MOST_LINKS} links at a time.`);
  return readings.map((reading) => (isLink(reading) ? followLink(reading) : reading));
}

export function cluesInText(text: string): Clues {
  const found = readPuzzles(text);
  // A link beside a grid only says where the grid came from.
  const hasGrid = found.some((reading) => "grid" in reading);
  const readings = withLinksFollowed(found.filter((reading) => !(hasGrid && isLink(reading))));
  const grids = readings.map((reading) => {
    if ("error" in reading) throw new Problem("invalid", describeError(reading));
    return cluesIn(reading);
  });
  if (grids.length !== 1)
    throw new Problem(
      "invalid",
      grids.length === 0
        ? say(NO_PUZZLE)
        : `There are ${grids.length} puzzles. Send one at a time.`,
    );
  return grids[0];
}

export function convert(
  text: string,
  to: Parameters<typeof writePuzzles>[1],
): ResponseOf<"POST /api/convert"> {
  const readings = withLinksFollowed(readPuzzles(text)).map((reading) =>
    "grid" in reading && !canWrite(reading, to)
      ? { line: reading.line, error: CANNOT_WRITE }
      : reading,
  );
  if (readings.length === 0) throw new Problem("invalid", say(NO_PUZZLE));
  const grids = readings.flatMap((reading) => ("grid" in reading ? [cluesIn(reading)] : []));
  const errors = readings.flatMap((reading) =>
    "error" in reading ? [{ line: reading.line, message: reading.error }] : [],
  );
  return { puzzles: grids.map(toLineOrLink), errors, text: writePuzzles(grids, to) };
}
