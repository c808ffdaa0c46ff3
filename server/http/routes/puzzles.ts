import type { Clues } from "@/lib/sudoku/puzzle-text";
import { tooHard } from "../../puzzles/secret-puzzles";
import { randomSeed } from "@/lib/links/random-names";
import { Problem } from "@/lib/protocol/errors";
import type { SeededPuzzle } from "@/lib/protocol/http";
import type { Puzzle } from "@/lib/solver/puzzle";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { toLine } from "@/lib/sudoku/grid";
import { CLASSIC, isClassic } from "@/lib/sudoku/rules";
import { phrase } from "@/lib/words/words";
import { puzzleIdOf } from "../../engine/referee";
import { JsonText, type RequestContext, route, type Route } from "../route";

async function cluesIn(text: string, { spend, tools }: RequestContext): Promise<Clues> {
  await spend("solves");
  return tools.run("cluesInText", text);
}

const puzzleIn = async (text: string, context: RequestContext): Promise<Puzzle> =>
  context.site.secrets.requirePuzzle(await cluesIn(text, context), context.tools.run);

/** Records that the caller has seen this puzzle solved, so their own solve counts as helped. */
async function toWalkThrough(text: string, context: RequestContext): Promise<Puzzle> {
  const { store, clock } = context.site;
  const puzzle = await puzzleIn(text, context);
  const session = await context.session();
  if (session)
    await store.seenPuzzles.markShown(session.player.id, puzzleIdOf(puzzle), clock.now());
  return puzzle;
}

async function seeded(
  level: Difficulty,
  text: string,
  { site: { puzzles }, spend, tools }: RequestContext,
): Promise<SeededPuzzle> {
  if (!puzzles.isCached(level, text)) await spend("generations");
  const { givens, rules = CLASSIC } = await puzzles.seeded(level, text, tools.run);
  return { seed: text, difficulty: level, givens: toLine(givens), rules };
}

export const PUZZLE_ROUTES: readonly Route[] = [
  route("GET /api/puzzles/:difficulty/:seed", (input, context) =>
    seeded(input.difficulty, input.seed, context),
  ),
  route("POST /api/generate", (input, context) =>
    seeded(input.difficulty, input.seed ?? randomSeed(), context),
  ),
  route("POST /api/solve", async (input, context) => {
    const puzzle = await context.site.secrets.solve(
      await cluesIn(input.puzzle, context),
      context.tools.run,
    );
    if (!puzzle.ok) return { status: puzzle.error };
    return { status: "unique" as const, solution: toLine(puzzle.value.solution) };
  }),
  route("POST /api/grade", async (input, context) =>
    context.tools.run("grade", await puzzleIn(input.puzzle, context)),
  ),
  route("POST /api/explain", async (input, context) => {
    const steps = await context.tools.json("explain", await toWalkThrough(input.puzzle, context));
    return new JsonText([`{"steps":${steps}}`]);
  }),
  route("POST /api/trace", async ({ puzzle: text, strategy, from }, context) => {
    const { run, json } = context.tools;
    const puzzle = await toWalkThrough(text, context);
    if (!isClassic(puzzle.givens, puzzle.rules))
      throw new Problem(
        "invalid",
        phrase("Programs’ searches are shown only for classic 9×9 puzzles."),
      );
    if (from === undefined) return new JsonText([await json("trace", puzzle.givens, strategy)]);
    const onLong = (): Promise<void> => context.spend("searches");
    return new JsonText([
      await context.site.searches.page(puzzle, strategy, from, { run, json, onLong }),
    ]);
  }),
  route("POST /api/diagnose", async (input, context) => {
    const { secrets } = context.site;
    const { run } = context.tools;
    const { givens, rules } = await cluesIn(input.puzzle, context);
    await secrets.assertNotSecret([givens], run);
    const diagnosis = await run("diagnose", givens, rules);
    if (!diagnosis) throw tooHard();
    const { status, cells, implied, isDiagonal } = diagnosis;
    await secrets.assertNotSecret(implied, run);
    return {
      status,
      cells,
      isDiagonal,
      ...(status === "unique" || !isClassic(givens, rules)
        ? { typos: [] }
        : await run("findTypos", givens, input.overflow)),
      grade:
        status === "unique"
          ? await run("grade", { givens, rules, solution: implied[0] })
          : undefined,
    };
  }),
  route("POST /api/convert", async ({ text, to }, { spend, tools }) => {
    await spend("solves");
    return new JsonText([await tools.json("convert", text, to)]);
  }),
];
