import { useEffect, useState } from "react";
import { Observable } from "@/lib/basics/observable";
import { keep, onKeptElsewhere, recall } from "@/lib/client/storage";
import { type Cell, type Digit, EMPTY_GRID, fromLine, type Grid, toLine } from "@/lib/sudoku/grid";
import type { KeyGesture } from "../_board/keys";
import { moved } from "../_board/selection";
import { useObservable } from "../_ui/hooks";

function stored(): Grid {
  const line = recall("draft");
  return typeof line === "string" && line.length === 81 ? fromLine(line) : EMPTY_GRID;
}

/** Kept on the device, so that a reload or a look at another page loses no typing. */
const draft = new Observable(typeof window === "undefined" ? EMPTY_GRID : stored());
if (typeof window !== "undefined") onKeptElsewhere("draft", () => draft.set(stored()));

interface Entry {
  readonly grid: Grid;
  readonly cursor: Cell;
  /** The grid once the typing has paused: the one worth asking the server about. */
  readonly settled: Grid | null;
  readonly replace: (grid: Grid) => void;
  readonly select: (cell: Cell) => void;
  readonly onGesture: (gesture: KeyGesture) => void;
}

const SETTLE_MS = 300;

function save(grid: Grid): void {
  draft.set(grid);
  keep("draft", toLine(grid));
}

/** Typing a puzzle in, as one would read it out: each digit or blank moves on a cell. */
export function useEntry(): Entry {
  const grid = useObservable(draft, EMPTY_GRID);
  const [cursor, select] = useState<Cell>(0);
  const [settled, setSettled] = useState<Grid | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(grid), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [grid]);

  function write(cell: Cell, digit: Digit, next: Cell): void {
    save(grid.with(cell, digit));
    select(Math.min(80, next));
  }
  function onGesture(gesture: KeyGesture): void {
    if (gesture.type === "digit") write(cursor, gesture.digit, cursor + 1);
    else if (gesture.type === "blank" || gesture.type === "space") write(cursor, 0, cursor + 1);
    else if (gesture.type === "move") select(moved([cursor], { ...gesture, extend: false })[0]);
    else if (gesture.type === "erase") {
      const cell = grid[cursor] === 0 ? Math.max(0, cursor - 1) : cursor;
      write(cell, 0, cell);
    }
  }
  function replace(next: Grid): void {
    save(next);
    select(0);
  }
  return { grid, cursor, settled: settled === grid ? grid : null, replace, select, onGesture };
}
