import { secureDice } from "../../../lib/basics/codes";
import type { SeededPuzzle } from "../../../lib/protocol/http";
import { drawSeed } from "../../../lib/room/draw";
import type { Puzzle } from "../../../lib/solver/puzzle";
import type { Difficulty } from "../../../lib/sudoku/difficulty";
import { type Grid, toLine } from "../../../lib/sudoku/grid";
import { puzzleIdOf } from "../../rooms/referee";
import { type Call, JsonText, route, type Route } from "../route";

async function gridIn(text: string, { spend, tools }: Call): Promise<Grid> {
  await spend("solves");
  return tools.run("gridIn", text);
}

const puzzleIn = async (text: string, call: Call): Promise<Puzzle> =>
  call.site.secrets.brought(await gridIn(text, call), call.tools.run);

/** A puzzle that the caller is about to watch being solved, which makes their own solve one with help. */
async function toWalkThrough(text: string, call: Call): Promise<Puzzle> {
  const { store, services } = call.site;
  const puzzle = await puzzleIn(text, call);
  const session = await call.session();
  if (session)
    await store.experience.noteShown(session.player.id, puzzleIdOf(puzzle), services.now());
  return puzzle;
}

async function seeded(
  level: Difficulty,
  text: string,
  { site: { puzzles }, spend, tools }: Call,
): Promise<SeededPuzzle> {
  if (!puzzles.isCached(level, text)) await spend("generations");
  return {
    seed: text,
    difficulty: level,
    givens: toLine((await puzzles.seeded(level, text, tools.run)).givens),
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
    const puzzle = await call.site.secrets.solve(await gridIn(input.puzzle, call), call.tools.run);
    if (!puzzle.ok) return { status: puzzle.error };
    return { status: "unique" as const, solution: toLine(puzzle.value.solution) };
  }),
  route("POST /api/grade", async (input, call) =>
    call.tools.run("grade", await puzzleIn(input.puzzle, call)),
  ),
  route("POST /api/explain", async (input, call) => {
    const steps = await call.tools.json("explain", await toWalkThrough(input.puzzle, call));
    return new JsonText([`{"steps":${steps}}`]);
  }),
  route("POST /api/trace", async ({ puzzle: text, strategy, from }, call) => {
    const { run, json } = call.tools;
    const puzzle = await toWalkThrough(text, call);
    if (from === undefined) return new JsonText([await json("trace", puzzle.givens, strategy)]);
    const onLong = (): Promise<void> => call.spend("searches");
    return new JsonText([
      await call.site.searches.page(puzzle, strategy, from, { run, json, onLong }),
    ]);
  }),
  route("POST /api/diagnose", async (input, call) => {
    const { secrets } = call.site;
    const { run } = call.tools;
    const givens = await gridIn(input.puzzle, call);
    await secrets.refuse([givens], run);
    const { status, cells, implied } = await run("diagnose", givens);
    await secrets.refuse(implied, run);
    return {
      status,
      cells,
      ...(status === "unique" ? { typos: [] } : await run("findTypos", givens, input.overflow)),
      grade: status === "unique" ? await run("grade", { givens, solution: implied[0] }) : undefined,
    };
  }),
  route("POST /api/convert", async ({ text, to }, { spend, tools }) => {
    await spend("solves");
    return new JsonText([await tools.json("convert", text, to)]);
  }),
];
