"use client";

import { Printer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { secureDice } from "@/lib/basics/codes";
import { api, messageOf } from "@/lib/client/api";
import type { SeededPuzzle, Solved } from "@/lib/protocol/http";
import { parseSeedBox } from "@/lib/room/key";
import { drawSeed } from "@/lib/room/seed";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { fromLine } from "@/lib/sudoku/grid";
import { Choice, DIFFICULTY_NAMES, Select, TextForm, Toggle } from "../_ui/fields";
import styles from "./print.module.css";
import { type PerPage, type Printable, Sheets } from "./sheets";

interface Order {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly count: number;
  readonly solutions: boolean;
}

/** One puzzle is the seed's own; several are SEED-1, SEED-2 …, as on the command line. */
async function fetchPuzzles({ seed, difficulty, count, solutions }: Order): Promise<Printable[]> {
  const parsed = parseSeedBox(seed, "solo", difficulty);
  if (!parsed.ok) throw new Error(parsed.error);
  const base = { ...parsed.value, mode: "solo", code: undefined } as const;
  const isCustom = base.difficulty === "custom";
  const keys =
    count === 1 || isCustom
      ? [base]
      : Array.from({ length: count }, (_, index) => ({
          ...base,
          name: `${base.name}-${index + 1}`,
        }));
  const puzzles: Printable[] = [];
  for (const key of keys) {
    const puzzle = isCustom
      ? key.name
      : (await api<SeededPuzzle>("generate", { difficulty: key.difficulty, seed: key.name }))
          .givens;
    const solution = solutions ? (await api<Solved>("solve", { puzzle })).solution : undefined;
    puzzles.push({
      key,
      givens: fromLine(puzzle),
      solution: solution === undefined ? undefined : fromLine(solution),
    });
  }
  return puzzles;
}

export function PrintShop({
  seed: firstSeed,
  isSingle,
}: {
  seed: string;
  isSingle: boolean;
}): ReactNode {
  const [seed, setSeed] = useState(firstSeed);
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const [perPage, setPerPage] = useState<PerPage>(isSingle ? "1" : "4");
  const [pages, setPages] = useState("1");
  const [paper, setPaper] = useState<"A4" | "letter">("A4");
  const [solutions, setSolutions] = useState(false);
  const order = JSON.stringify({
    seed,
    difficulty,
    count: Number(perPage) * Number(pages),
    solutions,
  } satisfies Order);
  const [made, setMade] = useState<{ order: string; puzzles?: Printable[]; error?: string }>();

  useEffect(() => {
    let isWanted = true;
    fetchPuzzles(JSON.parse(order) as Order).then(
      (puzzles) => isWanted && setMade({ order, puzzles }),
      (error: unknown) => isWanted && setMade({ order, error: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [order]);
  const { puzzles, error } = made?.order === order ? made : {};

  return (
    <main className={styles.shop}>
      <style>{`@page { size: ${paper}; margin: 12mm; }`}</style>
      <div className="stack screen-only">
        <h1>Print puzzles</h1>
        <TextForm
          key={seed}
          label="Seed"
          button="Generate"
          initial={seed}
          placeholder="Any words, or nothing for a new one"
          onSubmit={(text) => setSeed(text.trim() || drawSeed(secureDice))}
        >
          {() => (
            <Select
              label="Difficulty"
              hideLabel
              options={DIFFICULTY_NAMES}
              value={difficulty}
              onChange={setDifficulty}
            />
          )}
        </TextForm>
        <Choice
          label="Puzzles a page"
          options={{ 1: "1", 2: "2", 4: "4", 6: "6" }}
          value={perPage}
          onChange={setPerPage}
        />
        <Choice<string>
          label="Pages"
          options={{ 1: "1", 2: "2", 3: "3", 5: "5" }}
          value={pages}
          onChange={setPages}
        />
        <Choice
          label="Paper"
          options={{ A4: "A4", letter: "Letter" }}
          value={paper}
          onChange={setPaper}
        />
        <Toggle label="Solutions, on their own page" checked={solutions} onChange={setSolutions} />
        <button className="primary" disabled={!puzzles} onClick={() => print()}>
          <Printer /> Print
        </button>
      </div>
      <div className={styles.preview}>
        {!puzzles && (
          <p className="notice" role="status">
            {error ?? "Making the puzzles…"}
          </p>
        )}
        {puzzles && <Sheets puzzles={puzzles} perPage={perPage} />}
        {puzzles && solutions && <Sheets puzzles={puzzles} perPage="6" solved />}
      </div>
    </main>
  );
}
