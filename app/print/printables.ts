import { api } from "@/lib/client/identity";
import type { RoomKey } from "@/lib/links/key";
import { whySecret } from "@/lib/links/puzzle-link";
import { parseSeedBox } from "@/lib/links/seed-box";
import { Problem } from "@/lib/protocol/errors";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { fromLine, type Grid } from "@/lib/sudoku/grid";
import { fromPuzzleText, toPuzzleText, type Clues } from "@/lib/sudoku/puzzle-text";
import { phrase } from "@/lib/words/words";
import { numberedSeed } from "./numbered-seed";

/** Why a brought grid has no answer, and can't be played online. */
export type Fault = "none" | "many" | "daily-open";

export interface Printable extends Clues {
  readonly key: RoomKey;
  readonly solution?: Grid;
  readonly fault?: Fault;
}

interface Order {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly count: number;
  /** The first of several puzzles is the seed's own, in place of SEED-1. */
  readonly keepsOwn: boolean;
  readonly solutions: boolean;
}

async function answerTo(puzzle: string): Promise<Pick<Printable, "solution" | "fault">> {
  try {
    const { status, solution = "" } = await api("POST /api/solve", { puzzle });
    return status === "unique" ? { solution: fromLine(solution) } : { fault: status };
  } catch (error) {
    if (error instanceof Problem && error.code === "daily-open") return { fault: "daily-open" };
    throw error;
  }
}

/** One puzzle is the seed's own; several are SEED-1, SEED-2 … */
export async function fetchPrintables(order: Order): Promise<Printable[]> {
  const parsed = parseSeedBox(order.seed, "solo", order.difficulty);
  if (!parsed.ok) throw new Problem("invalid", parsed.error);
  const refusal = whySecret(parsed.value);
  if (refusal !== null) throw new Problem("invalid", refusal);
  const { difficulty, name } = parsed.value;
  const own = { mode: "solo", difficulty, name } as const;
  if (difficulty === "custom") {
    const clues = fromPuzzleText(name);
    if (!clues) throw new Problem("invalid", phrase("That link's puzzle can't be read."));
    return [{ key: own, ...clues, ...(await answerTo(name)) }];
  }

  const puzzles: Printable[] = [];
  for (let n = 1; n <= order.count; n++) {
    const isOwn = n === 1 && (order.keepsOwn || order.count === 1);
    const seed = isOwn ? name : numberedSeed(name, n);
    const { givens, rules } = await api("POST /api/generate", { difficulty, seed });
    const clues = { givens: fromLine(givens), rules };
    const answer = order.solutions ? await answerTo(toPuzzleText(clues)) : {};
    puzzles.push({ key: { ...own, name: seed }, ...clues, ...answer });
  }
  return puzzles;
}
