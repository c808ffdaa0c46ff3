import { secureDice } from "../../../lib/basics/codes";
import { Problem } from "../../../lib/protocol/errors";
import type { SeededPuzzle } from "../../../lib/protocol/http";
import { drawSeed } from "../../../lib/room/draw";
import { seedInLink } from "../../../lib/room/puzzle-link";
import type { Puzzle } from "../../../lib/solver/puzzle";
import type { Difficulty } from "../../../lib/sudoku/difficulty";
import { fromLine, type Grid, toLine } from "../../../lib/sudoku/grid";
import {
  type ErrorReading,
  isLink,
  type LinkReading,
  type PuzzleReading,
  type Reading,
} from "../../../lib/sudoku/notation/cells";
import { describeError, NO_PUZZLE } from "../../../lib/sudoku/notation/read";
import { writePuzzles } from "../../../lib/sudoku/notation/write";
import { puzzleIdOf } from "../../rooms/referee";
import { type Call, route, type Route } from "../route";

/** Each link may cost a generation, and a request must end soon. */
const MOST_LINKS = 10;

async function followed(
  { line, link }: LinkReading,
  call: Call,
): Promise<PuzzleReading | ErrorReading> {
  const seed = seedInLink(link);
  if (!seed.ok) return { line, error: seed.error };
  const { givens } = await seeded(seed.value.difficulty, seed.value.seed, call);
  return { line, grid: fromLine(givens) };
}

async function readingsIn(text: string, call: Call): Promise<Reading[]> {
  await call.spend("solves");
  return call.site.puzzles.tools("readPuzzles", text);
}

async function withLinksFollowed(
  readings: readonly Reading[],
  call: Call,
): Promise<(PuzzleReading | ErrorReading)[]> {
  if (readings.filter(isLink).length > MOST_LINKS)
    throw new Problem("invalid", `Send at most ${MOST_LINKS} links at a time.`);
  const all = [];
  for (const reading of readings)
    all.push(isLink(reading) ? await followed(reading, call) : reading);
  return all;
}

async function gridIn(text: string, call: Call): Promise<Grid> {
  const found = await readingsIn(text, call);
  // A link beside a grid only says where the grid came from.
  const hasGrid = found.some((reading) => "grid" in reading);
  const readings = await withLinksFollowed(
    found.filter((reading) => !(hasGrid && isLink(reading))),
    call,
  );
  const grids = readings.map((reading) => {
    if ("error" in reading) throw new Problem("invalid", describeError(reading));
    return reading.grid;
  });
  if (grids.length !== 1)
    throw new Problem(
      "invalid",
      grids.length === 0 ? NO_PUZZLE : `There are ${grids.length} puzzles. Send one at a time.`,
    );
  return grids[0];
}

/** A puzzle that the caller is about to watch being solved, which makes their own solve one with help. */
async function toWalkThrough(text: string, call: Call): Promise<Puzzle> {
  const { puzzles, store, services } = call.site;
  const puzzle = await puzzles.brought(await gridIn(text, call));
  const session = await call.session();
  if (session)
    await store.experience.noteShown(session.player.id, puzzleIdOf(puzzle), services.now());
  return puzzle;
}

async function seeded(
  level: Difficulty,
  text: string,
  { site: { puzzles }, spend }: Call,
): Promise<SeededPuzzle> {
  if (!puzzles.isCached(level, text)) await spend("generations");
  return {
    seed: text,
    difficulty: level,
    givens: toLine((await puzzles.seeded(level, text, puzzles.tools)).givens),
  };
}

export const PUZZLE_ROUTES: readonly Route[] = [
  route("GET /api/puzzles/:difficulty/:seed", (input, call) =>
    seeded(input.difficulty, input.seed, call),
  ),
  route("POST /api/generate", (input, call) =>
    seeded(input.difficulty, input.seed ?? drawSeed(secureDice), call),
  ),
  route("POST /api/solve", async (input, call) => {
    const puzzle = await call.site.puzzles.tools("toPuzzle", await gridIn(input.puzzle, call));
    if (!puzzle.ok) return { status: puzzle.error };
    await call.site.puzzles.refuseOpenDaily([puzzle.value.solution]);
    return { status: "unique" as const, solution: toLine(puzzle.value.solution) };
  }),
  route("POST /api/grade", async (input, call) => {
    const { puzzles } = call.site;
    return puzzles.tools("grade", await puzzles.brought(await gridIn(input.puzzle, call)));
  }),
  route("POST /api/explain", async (input, call) => {
    const { puzzles } = call.site;
    return {
      steps: await puzzles.tools("explain", await toWalkThrough(input.puzzle, call)),
    };
  }),
  route("POST /api/trace", async ({ puzzle: text, strategy, from }, call) => {
    const { puzzles, searches } = call.site;
    const puzzle = await toWalkThrough(text, call);
    if (from === undefined) return puzzles.tools("trace", puzzle.givens, strategy);
    return searches.page(puzzle, strategy, from, () => call.spend("searches"));
  }),
  route("POST /api/diagnose", async (input, call) => {
    const { puzzles } = call.site;
    const givens = await gridIn(input.puzzle, call);
    const { status, cells, implied } = await puzzles.tools("diagnose", givens);
    await puzzles.refuseOpenDaily(implied);
    return {
      status,
      cells,
      ...(status === "unique" ? { typos: [] } : await puzzles.tools("findTypos", givens)),
      grade:
        status === "unique"
          ? await puzzles.tools("grade", { givens, solution: implied[0] })
          : undefined,
    };
  }),
  route("POST /api/convert", async ({ text, to }, call) => {
    const readings = await withLinksFollowed(await readingsIn(text, call), call);
    if (readings.length === 0) throw new Problem("invalid", NO_PUZZLE);
    const grids = readings.flatMap((reading) => ("grid" in reading ? [reading.grid] : []));
    const errors = readings.flatMap((reading) =>
      "error" in reading ? [{ line: reading.line, message: reading.error }] : [],
    );
    return { puzzles: grids.map(toLine), errors, text: writePuzzles(grids, to) };
  }),
];
