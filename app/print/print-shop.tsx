"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { secureDice } from "@/lib/basics/codes";
import { api } from "@/lib/client/identity";
import { Problem } from "@/lib/protocol/errors";
import { drawSeed } from "@/lib/room/draw";
import { parseSeedBox } from "@/lib/room/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { fromLine } from "@/lib/sudoku/grid";
import { useAddress } from "../_site/address";
import { useLoaded } from "../_site/use-api";
import { Choice, DIFFICULTY_NAMES, Select, Toggle } from "../_ui/fields";
import { TextForm } from "../_ui/text-form";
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
  if (!parsed.ok) throw new Problem("invalid", parsed.error);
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
    const level = key.difficulty;
    const puzzle =
      level === "custom"
        ? key.name
        : (await api("POST /api/generate", { difficulty: level, seed: key.name })).givens;
    const solution = solutions ? (await api("POST /api/solve", { puzzle })).solution : undefined;
    puzzles.push({
      key,
      givens: fromLine(puzzle),
      solution: solution === undefined ? undefined : fromLine(solution),
    });
  }
  return puzzles;
}

const PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6" };
const PAGES = { 1: "1", 2: "2", 3: "3", 5: "5" };
const PAPERS = { A4: "A4", letter: "Letter" };

export function PrintShop(): ReactNode {
  const address = useAddress();
  const seed = address.get("seed") ?? "";
  const chosen = address.pick("difficulty", DIFFICULTY_NAMES, "medium");
  // A seed may name its own difficulty, as in easy/mine.
  const key = parseSeedBox(seed, "solo", chosen);
  const { difficulty, name } =
    key.ok && key.value.difficulty !== "custom"
      ? { ...key.value, difficulty: key.value.difficulty }
      : { difficulty: chosen, name: seed };
  const perPage = address.pick<PerPage>("per", PER_PAGE, "1");
  const pages = address.pick<string>("pages", PAGES, "1");
  const paper = address.pick("paper", PAPERS, "A4");
  const solutions = address.get("solutions") !== null;
  const order = { seed, difficulty, count: Number(perPage) * Number(pages), solutions };
  const { data: puzzles, error } = useLoaded(["fixed", "print", order], () => fetchPuzzles(order));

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
          onSubmit={(text) =>
            address.set({ seed: text.trim() || drawSeed(secureDice) }, { isNewPage: true })
          }
        >
          {() => (
            <Select
              label="Difficulty"
              hideLabel
              options={DIFFICULTY_NAMES}
              value={difficulty}
              onChange={(picked) => address.set({ difficulty: picked, seed: name })}
            />
          )}
        </TextForm>
        <Choice
          label="Puzzles a page"
          options={PER_PAGE}
          value={perPage}
          onChange={(per) => address.set({ per })}
        />
        <Choice<string>
          label="Pages"
          options={PAGES}
          value={pages}
          onChange={(picked) => address.set({ pages: picked })}
        />
        <Choice
          label="Paper"
          options={PAPERS}
          value={paper}
          onChange={(picked) => address.set({ paper: picked })}
        />
        <Toggle
          label="Solutions, on their own page"
          checked={solutions}
          onChange={(on) => address.set({ solutions: on ? "yes" : null })}
        />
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
