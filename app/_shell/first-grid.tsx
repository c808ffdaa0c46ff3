import { type ReactNode, useState } from "react";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { type Cell, type Digit, fromLine } from "@/lib/sudoku/grid";
import { symbolOf } from "@/lib/sudoku/pictures";
import { PLAIN_RULES } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { list, phrase, say, t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { Pad } from "../_board/pad";
import { HouseOutlines } from "../_board/step-overlay";
import { useSymbols } from "../_client/settings";
import styles from "./shell.module.css";

const RULES = PLAIN_RULES[4];
const GIVENS = fromLine("12.43.1..143432.");

/** One for each rule: the house to look at, and its last cell. */
const LESSONS = [
  {
    house: 0,
    cell: 2,
    text: phrase("Each row has {all}, once each. Which is missing from the yellow row?"),
  },
  { house: 4, cell: 8, text: phrase("So does each column. Which is missing from the yellow one?") },
  { house: 11, cell: 15, text: phrase("So does each box. Which is missing from the yellow one?") },
];

/** Teaches the rules on a 4×4 that the player solves as they go. */
export function FirstGrid(): ReactNode {
  const symbols = useSymbols(RULES);
  const [grid, setGrid] = useState(GIVENS);
  const [picked, pick] = useState<Cell | null>(null);
  const conflicts = conflictsOf(grid);
  const isOpen = (cell: Cell): boolean =>
    grid[cell] === 0 || (GIVENS[cell] === 0 && conflicts.includes(cell));
  const lesson = LESSONS.find(({ cell }) => isOpen(cell));
  const cursor = lesson?.cell ?? picked;
  const isSolved = !grid.includes(0) && conflicts.length === 0;

  function advice(): string {
    if (isSolved) return t("Solved! Those are all the rules. Larger grids only have more digits.");
    if (conflicts.length > 0) return t("That one is there already, so it turned red. Try another.");
    const all = list(shapeFor(RULES).digits.map((digit) => symbolOf(digit, symbols)));
    return lesson
      ? say({ ...lesson.text, values: { all } })
      : t("Now finish it yourself. Pick a square, then a digit.");
  }
  function write(digit: Digit): void {
    if (cursor !== null && isOpen(cursor)) setGrid(grid.with(cursor, digit));
  }

  return (
    <section className={styles.firstGrid} aria-label={t("The rules")}>
      <p role="status">{advice()}</p>
      <Board
        label={t("A grid to learn on")}
        cells={grid.map((digit, cell) => ({
          digit,
          given: GIVENS[cell] !== 0,
          conflict: conflicts.includes(cell),
        }))}
        symbols={symbols}
        selection={cursor === null || isSolved ? [] : [cursor]}
        houses={lesson && [lesson.house]}
        solved={isSolved}
        onCell={lesson || isSolved ? undefined : pick}
        onFocus={pick}
      >
        <HouseOutlines houses={lesson ? [lesson.house] : []} />
      </Board>
      <Pad
        rules={RULES}
        symbols={symbols}
        disabled={isSolved}
        onPress={(value) => write(Number(value))}
      />
    </section>
  );
}
