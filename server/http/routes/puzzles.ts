import { z } from "zod";
import { secureDice } from "../../../lib/basics/codes";
import { Problem } from "../../../lib/protocol/errors";
import { difficulty, seed } from "../../../lib/protocol/fields";
import {
  convertedSchema,
  diagnosisSchema,
  explainedSchema,
  gradeSchema,
  puzzleSchema,
  type SeededPuzzle,
  solvedSchema,
  traceSchema,
} from "../../../lib/protocol/http";
import { drawSeed } from "../../../lib/room/seed";
import type { Puzzle } from "../../../lib/solver/puzzle";
import type { Difficulty } from "../../../lib/sudoku/difficulty";
import { type Grid, toLine } from "../../../lib/sudoku/grid";
import { describeError, NO_PUZZLE } from "../../../lib/sudoku/notation/read";
import { FORMAT_NAMES, writePuzzles } from "../../../lib/sudoku/notation/write";
import { STRATEGIES } from "../../../lib/sudoku/strategy";
import { puzzleIdOf } from "../../rooms/referee";
import { type Call, route, type Route } from "../route";

const withPuzzle = z.object({
  puzzle: z.string().describe("One puzzle, in any form that Seedoku reads"),
});

async function gridIn(text: string, { site, spend }: Call): Promise<Grid> {
  await spend("solves");
  const readings = await site.puzzles.tools("readPuzzles", text);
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
  route(
    {
      method: "GET",
      path: "/api/puzzles/:difficulty/:seed",
      summary: "The puzzle that a seed names",
      input: z.object({ difficulty, seed }),
      output: puzzleSchema,
    },
    (input, call) => seeded(input.difficulty, input.seed, call),
  ),
  route(
    {
      method: "POST",
      path: "/api/generate",
      summary: "A puzzle, from a seed or else from a new one",
      input: z.object({ difficulty, seed: seed.optional() }),
      output: puzzleSchema,
    },
    (input, call) => seeded(input.difficulty, input.seed ?? drawSeed(secureDice), call),
  ),
  route(
    {
      method: "POST",
      path: "/api/solve",
      summary: "Solve a puzzle",
      input: withPuzzle,
      output: solvedSchema,
    },
    async (input, call) => {
      const puzzle = await call.site.puzzles.tools("toPuzzle", await gridIn(input.puzzle, call));
      if (!puzzle.ok) return { status: puzzle.error };
      await call.site.puzzles.refuseOpenDaily([puzzle.value.solution]);
      return { status: "unique" as const, solution: toLine(puzzle.value.solution) };
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/grade",
      summary: "How hard a puzzle is",
      input: withPuzzle,
      output: gradeSchema,
    },
    async (input, call) => {
      const { puzzles } = call.site;
      return puzzles.tools("grade", await puzzles.brought(await gridIn(input.puzzle, call)));
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/explain",
      summary: "Solve a puzzle as a person would, step by step",
      input: withPuzzle,
      output: explainedSchema,
    },
    async (input, call) => {
      const { puzzles } = call.site;
      return {
        steps: await puzzles.tools("explain", await toWalkThrough(input.puzzle, call)),
      };
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/trace",
      summary: "The moves of a depth-first search",
      input: withPuzzle.extend({ strategy: z.enum(STRATEGIES) }),
      output: traceSchema,
    },
    async (input, call) => {
      const { puzzles } = call.site;
      return puzzles.tools(
        "trace",
        (await toWalkThrough(input.puzzle, call)).givens,
        input.strategy,
      );
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/diagnose",
      summary: "Grade a puzzle, or show where its typo may be",
      input: withPuzzle,
      output: diagnosisSchema,
    },
    async (input, call) => {
      const { puzzles } = call.site;
      const givens = await gridIn(input.puzzle, call);
      const { status, cells, implied } = await puzzles.tools("diagnose", givens);
      await puzzles.refuseOpenDaily(implied);
      return {
        status,
        cells,
        grade:
          status === "unique"
            ? await puzzles.tools("grade", { givens, solution: implied[0] })
            : undefined,
      };
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/convert",
      summary: "Read all the puzzles in a text, and write them again",
      input: z.object({ text: z.string(), to: z.enum(FORMAT_NAMES).default("line") }),
      output: convertedSchema,
    },
    async ({ text, to }, { site, spend }) => {
      await spend("solves");
      const readings = await site.puzzles.tools("readPuzzles", text);
      if (readings.length === 0) throw new Problem("invalid", NO_PUZZLE);
      const grids = readings.flatMap((reading) => ("grid" in reading ? [reading.grid] : []));
      const errors = readings.flatMap((reading) =>
        "error" in reading ? [{ line: reading.line, message: reading.error }] : [],
      );
      return { puzzles: grids.map(toLine), errors, text: writePuzzles(grids, to) };
    },
  ),
];
