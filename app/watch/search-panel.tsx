import type { ReactNode } from "react";
import { formatCount, pluralise } from "@/lib/basics/format";
import { candidatesOf, conflictsOf } from "@/lib/sudoku/candidates";
import { cellName, countFilled, type Grid } from "@/lib/sudoku/grid";
import type { Strategy } from "@/lib/sudoku/strategy";
import { Board } from "../_board/board";
import { Select } from "../_ui/fields";
import { PointingWords } from "../_widgets/step-text";
import type { Search } from "./use-search";
import styles from "./walkthrough.module.css";

/** Short enough for half of a phone's width. */
export const STRATEGY_NAMES: Readonly<Record<Strategy, string>> = {
  "every-digit": "Every digit",
  legal: "Legal digits",
  "fewest-first": "Fewest: first",
  "fewest-random": "Fewest: random",
  "hidden-singles": "Hidden singles",
};

const METHODS: Readonly<Record<Strategy, string>> = {
  "every-digit": "It goes square by square, and tries 1 to 9 in each.",
  legal: "It goes square by square, and tries only the digits that fit.",
  "fewest-first": "It takes the first of the squares where the fewest digits fit.",
  "fewest-random": "It picks at random among the squares where the fewest digits fit.",
  "hidden-singles": "It looks for hidden singles, then for where the fewest digits fit.",
};

function outlookOf({ end }: Search, givens: Grid, isOver: boolean): string {
  if (!end) return "Working it out…";
  const tries = pluralise(end.tried, "try", "tries");
  if (end.status === "searching") return `Still searching, at ${tries}…`;
  if (end.status === "solved") return isOver ? `Solved in ${tries}.` : `Needs ${tries}.`;
  return isOver
    ? `Stopped after ${tries}, with ${end.settled} of ${81 - countFilled(givens)} squares settled.`
    : `Needs more than ${tries}.`;
}

interface SearchPanelProps {
  readonly side: string;
  readonly givens: Grid;
  readonly strategy: Strategy;
  readonly search: Search;
  readonly onStrategy: (strategy: Strategy) => void;
  readonly onSeek: (move: number) => void;
}

export function SearchPanel({
  side,
  givens,
  strategy,
  search,
  onStrategy,
  onSeek,
}: SearchPanelProps): ReactNode {
  const { state, lastStep, end, isBehind, error } = search;
  const grid = state.path.reduce((before, { cell, digit }) => before.with(cell, digit), givens);
  const guesses = state.path.filter(({ options }) => options > 1);
  const conflicts = conflictsOf(grid);
  const cells = candidatesOf(grid).map((corner, cell) => ({
    digit: grid[cell],
    given: givens[cell] !== 0,
    corner,
    conflict: conflicts.includes(cell),
    flag: guesses.some((guess) => guess.cell === cell) ? "guess" : undefined,
  }));
  const isOver = !isBehind && state.moves === end?.moves;
  const counts = {
    Tried: state.tried,
    Guesses: state.guesses,
    Backtracks: state.moves - state.tried,
    Depth: state.path.length,
  };
  return (
    <section className={styles.search} aria-label={`${side} search`}>
      <Select
        label={`${side} strategy`}
        hideLabel
        options={STRATEGY_NAMES}
        value={strategy}
        onChange={onStrategy}
      />
      <div aria-busy={isBehind}>
        <Board
          label={`${side} board`}
          cells={cells}
          selection={lastStep ? [lastStep.cell] : []}
          solved={isOver && end.status === "solved"}
        />
      </div>
      <dl className={styles.counts}>
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.outlook}>
        <p role="status" className="notice">
          {error ?? outlookOf(search, givens, isOver)}
        </p>
        <button
          disabled={!end || end.status === "searching" || isOver}
          onClick={() => end && onSeek(end.moves)}
        >
          Skip to the end
        </button>
      </div>
      <p className="muted">{METHODS[strategy]}</p>
      <p className="muted">
        <PointingWords
          words="The ringed digits are guesses."
          exact={`Guesses on the board: ${guesses.map(({ cell, digit }) => `${cellName(cell)}=${digit}`).join("\u00a0› ") || "none"}`}
        />
      </p>
    </section>
  );
}
