import type { ReactNode } from "react";
import { candidatesOf, conflictsOf } from "@/lib/sudoku/candidates";
import { cellName } from "@/lib/sudoku/classic";
import { countEmpty, type Grid } from "@/lib/sudoku/grid";
import type { Strategy } from "@/lib/sudoku/strategy";
import { formatCount } from "@/lib/words/format";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { Select } from "../_ui/fields";
import { PointingWords } from "../_widgets/step-text";
import type { Search } from "./use-search";
import styles from "./walkthrough.module.css";

/** Short enough for half of a phone's width. */
export const STRATEGY_NAMES: Readonly<Record<Strategy, Phrase>> = {
  "every-digit": phrase("Every digit"),
  legal: phrase("Legal digits"),
  "fewest-first": phrase("Fewest: first"),
  "fewest-random": phrase("Fewest: random"),
  "hidden-singles": phrase("Hidden singles"),
};

const METHODS: Readonly<Record<Strategy, Phrase>> = {
  "every-digit": phrase("It goes square by square, and tries 1 to 9 in each."),
  legal: phrase("It goes square by square, and tries only the digits that fit."),
  "fewest-first": phrase("It takes the first of the squares where the fewest digits fit."),
  "fewest-random": phrase("It picks at random among the squares where the fewest digits fit."),
  "hidden-singles": phrase("It looks for hidden singles, then for where the fewest digits fit."),
};

function outlookOf({ end }: Search, givens: Grid, isOver: boolean): string {
  if (!end) return t("Working it out…");
  const tries = end.tried;
  if (end.status === "searching")
    return t("Still searching, at {tries, plural, one {# try} other {# tries}}…", { tries });
  if (end.status === "solved")
    return isOver
      ? t("Solved in {tries, plural, one {# try} other {# tries}}.", { tries })
      : t("Needs {tries, plural, one {# try} other {# tries}}.", { tries });
  return isOver
    ? t(
        "Stopped after {tries, plural, one {# try} other {# tries}}, with {count} of {total} squares settled.",
        { tries, count: end.settled, total: countEmpty(givens) },
      )
    : t("Needs more than {tries, plural, one {# try} other {# tries}}.", { tries });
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
    flag: guesses.some((guess) => guess.cell === cell) ? ("guess" as const) : undefined,
  }));
  const isOver = !isBehind && state.moves === end?.moves;
  const counts = {
    [t("Tried")]: state.tried,
    [t("Guesses")]: state.guesses,
    [t("Backtracks")]: state.moves - state.tried,
    [t("Depth")]: state.path.length,
  };
  return (
    <section
      className={styles.search}
      aria-label={t("{side, select, left {Left} other {Right}} search", { side })}
    >
      <Select
        label={t("{side, select, left {Left} other {Right}} strategy", { side })}
        hideLabel
        options={STRATEGY_NAMES}
        value={strategy}
        onChange={onStrategy}
      />
      <div aria-busy={isBehind}>
        <Board
          label={t("{side, select, left {Left} other {Right}} board", { side })}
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
          {t("Skip to the end")}
        </button>
      </div>
      <p className="muted">{say(METHODS[strategy])}</p>
      <p className="muted">
        <PointingWords
          words={t("The ringed digits are guesses.")}
          exact={t("Guesses on the board: {guesses}", {
            guesses:
              guesses.map(({ cell, digit }) => `${cellName(cell)}=${digit}`).join("\u00a0› ") ||
              t("none"),
          })}
        />
      </p>
    </section>
  );
}
