import { LRUCache } from "lru-cache";
import type { Exercise } from "@/lib/solver/practice";
import { toLine } from "@/lib/sudoku/grid";
import { CLASSIC } from "@/lib/sudoku/rules";
import { EXAMPLE_SEED, type TechniqueId } from "@/lib/sudoku/technique";
import { type RequestContext, route, type Route } from "../route";

/** So that an answer doesn't wait for its position to be found again. They are the same on any site. */
const exercises = new LRUCache<string, Exercise>({ max: 500 });

async function exerciseOf(
  technique: TechniqueId,
  seed: string,
  { tools, spend }: RequestContext,
): Promise<Exercise> {
  const known = exercises.get(`${technique}/${seed}`);
  if (known) return known;
  await spend("generations");
  const made = await tools.run("exercise", technique, seed);
  exercises.set(`${technique}/${seed}`, made);
  return made;
}

export const LEARN_ROUTES: readonly Route[] = [
  route("GET /api/learn/:technique/:seed", async ({ technique, seed }, context) => {
    const { position, step } = await exerciseOf(technique, seed, context);
    const example = seed === EXAMPLE_SEED ? step : undefined;
    return {
      grid: toLine(position.grid),
      rules: position.rules ?? CLASSIC,
      candidates: position.candidates,
      places: step.place !== null,
      example,
    };
  }),
  route("POST /api/learn/:technique/:seed", async ({ technique, seed, answer }, context) => {
    const { store } = context.site;
    const { position, step } = await exerciseOf(technique, seed, context);
    await context.spend("solves");
    const verdict = answer
      ? await context.tools.run("checkAnswer", technique, position, answer)
      : { right: false, why: `${step.reason} ${step.conclusion}`, step };
    return {
      ...verdict,
      progress: await store.learning.saveAnswer(
        (await context.player()).id,
        technique,
        seed,
        verdict.right,
      ),
    };
  }),
  route("GET /api/me/learning", async (_, { site, player }) => ({
    techniques: await site.store.reader.learning.of((await player()).id),
  })),
  route("GET /api/me/coach", async (_, { site, player, spend }) => {
    await spend("coaching");
    return site.store.reader.coach.of((await player()).id);
  }),
];
