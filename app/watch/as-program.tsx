import type { ReactNode } from "react";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { cellName, fromLine, type Grid } from "@/lib/sudoku/grid";
import type { Strategy, Trace, TraceStep } from "@/lib/sudoku/strategy";
import { Board } from "../_board/board";
import { cellsAfter } from "../_board/cells-after";
import { useAddress, type usePosition } from "../_site/address";
import { type Loaded, useApi } from "../_site/use-api";
import { Select } from "../_ui/fields";
import { Playback } from "../_ui/playback";
import styles from "./walkthrough.module.css";

const STRATEGY_NAMES: Readonly<Record<Strategy, string>> = {
  "every-digit": "Every digit, in cell order",
  legal: "Legal digits, in cell order",
  "fewest-first": "Fewest candidates, first cell",
  "fewest-random": "Fewest candidates, random cell",
  "hidden-singles": "Fewest, with hidden singles",
};

interface SearchProps {
  readonly side: string;
  readonly givens: Grid;
  readonly strategy: Strategy;
  readonly trace: Loaded<Trace>;
  readonly position: number;
  readonly onStrategy: (strategy: Strategy) => void;
}

function Search({
  side,
  givens,
  strategy,
  trace: { data, error },
  position,
  onStrategy,
}: SearchProps): ReactNode {
  const taken = data?.steps.slice(0, position) ?? [];
  const stack: TraceStep[] = [];
  for (const step of taken) {
    if (step.digit === 0) stack.pop();
    else stack.push(step);
  }
  const grid = stack.reduce((before, { cell, digit }) => before.with(cell, digit), givens);
  const guesses = stack.filter(({ options }) => options > 1);
  const conflicts = conflictsOf(grid);
  const cells = cellsAfter(givens, grid, []).map((content, cell) => ({
    ...content,
    conflict: conflicts.includes(cell),
    flag: guesses.some((guess) => guess.cell === cell) ? "guess" : undefined,
  }));
  const isOver = data !== undefined && position >= data.steps.length;
  const counts = {
    Tried: taken.filter(({ digit }) => digit !== 0).length,
    Guesses: taken.filter(({ options }) => options > 1).length,
    Backtracks: taken.filter(({ digit }) => digit === 0).length,
    Depth: stack.length,
  };
  return (
    <section className="stack" aria-label={`${side} search`}>
      <Select
        label={`${side} strategy`}
        hideLabel
        options={STRATEGY_NAMES}
        value={strategy}
        onChange={onStrategy}
      />
      <Board
        label={`${side} board`}
        cells={cells}
        selection={isOver ? [] : taken.slice(-1).map(({ cell }) => cell)}
        solved={isOver && data.solved}
      />
      <dl className={styles.counts}>
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{count.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {(error ?? isOver) && (
        <p className="notice">
          {error ?? (data?.solved ? "Solved." : "Stopped here: this strategy has far to go.")}
        </p>
      )}
      <p className="muted">
        Guesses on the stack:{" "}
        {guesses.map(({ cell, digit }) => `${cellName(cell)}=${digit}`).join(" › ") || "none"}
      </p>
    </section>
  );
}

/** Two depth-first searches of one puzzle, move for move. */
export function AsProgram({
  puzzle,
  place: [position, seek],
  chooser,
}: {
  puzzle: string;
  place: ReturnType<typeof usePosition>;
  chooser: ReactNode;
}): ReactNode {
  const address = useAddress();
  const strategies = [
    address.pick("left", STRATEGY_NAMES, "legal"),
    address.pick("right", STRATEGY_NAMES, "fewest-first"),
  ];
  const traces = [
    useApi("POST /api/trace", { puzzle, strategy: strategies[0] }),
    useApi("POST /api/trace", { puzzle, strategy: strategies[1] }),
  ];
  const length = Math.max(...traces.map(({ data }) => data?.steps.length ?? 0));
  return (
    <main className="page">
      <div className="columns">
        <div className="stack">
          <h1>Watch it solved</h1>
          {chooser}
        </div>
        <Playback
          position={position}
          length={length}
          stride={1}
          speeds={[2, 20, 200, 1000]}
          told={`Move ${Math.floor(position)}`}
          onSeek={seek}
        />
      </div>
      <div className={styles.pair}>
        {["Left", "Right"].map((side, index) => (
          <Search
            key={side}
            side={side}
            givens={fromLine(puzzle)}
            strategy={strategies[index]}
            trace={traces[index]}
            position={Math.floor(position)}
            onStrategy={(strategy) => {
              address.set({ [side.toLowerCase()]: strategy });
              seek(0);
            }}
          />
        ))}
      </div>
    </main>
  );
}
