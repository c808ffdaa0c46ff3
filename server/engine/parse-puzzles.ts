import { seedInLink } from "@/lib/links/puzzle-link";
import { Problem } from "@/lib/protocol/errors";
import type { ResponseOf } from "@/lib/protocol/routes";
import { generate } from "@/lib/solver/generator/generate";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import {
  type ErrorReading,
  isLink,
  type LinkReading,
  type PuzzleReading,
  type Reading,
} from "@/lib/sudoku/notation/cells";
import { describeError, NO_PUZZLE, readPuzzles } from "@/lib/sudoku/notation/read";
import { writePuzzles } from "@/lib/sudoku/notation/write";
import { say } from "@/lib/words/words";

/* Jobs that parse a request's text. They also build the response, which may be long. */

/** Each link costs a generation, and a request must end soon. */
const MOST_LINKS = 10;

export function followLink({ line, link }: LinkReading): PuzzleReading | ErrorReading {
  const seed = seedInLink(link);
  if (!seed.ok) return { line, error: say(seed.error) };
  return { line, grid: generate(seed.value.difficulty, seed.value.seed).givens };
}

function withLinksFollowed(readings: readonly Reading[]): (PuzzleReading | ErrorReading)[] {
  if (readings.filter(isLink).length > MOST_LINKS)
    throw new Problem("invalid", `Send at most ${MOST_LINKS} links at a time.`);
  return readings.map((reading) => (isLink(reading) ? followLink(reading) : reading));
}

export function gridIn(text: string): Grid {
  const found = readPuzzles(text);
  // A link beside a grid only says where the grid came from.
  const hasGrid = found.some((reading) => "grid" in reading);
  const readings = withLinksFollowed(found.filter((reading) => !(hasGrid && isLink(reading))));
  const grids = readings.map((reading) => {
    if ("error" in reading) throw new Problem("invalid", describeError(reading));
    return reading.grid;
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
  const readings = withLinksFollowed(readPuzzles(text));
  if (readings.length === 0) throw new Problem("invalid", say(NO_PUZZLE));
  const grids = readings.flatMap((reading) => ("grid" in reading ? [reading.grid] : []));
  const errors = readings.flatMap((reading) =>
    "error" in reading ? [{ line: reading.line, message: reading.error }] : [],
  );
  return { puzzles: grids.map(toLine), errors, text: writePuzzles(grids, to) };
}
