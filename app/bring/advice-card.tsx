import { type ReactNode, useState } from "react";
import { columnOf, rowOf } from "@/lib/sudoku/classic";
import { type Cell, type Grid, toLine } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { type Advice, differingCells } from "./advice";
import styles from "./advice.module.css";

/** With more ringed cells than this, no list is shown. */
const MOST_LISTED = 8;
const CHOICES_AT_FIRST = 3;

interface AdviceProps {
  readonly grid: Grid;
  readonly advice: Advice;
  readonly onCell: (cell: Cell) => void;
  readonly onFix: (grid: Grid) => void;
  readonly onEnd: () => void;
  readonly onDiagonal: () => void;
}

/** Asks which of some grids is the printed one, by the rows that tell them apart. */
function Choices({
  grid,
  choices,
  onFix,
}: Pick<AdviceProps, "grid" | "onFix"> & { choices: readonly Grid[] }): ReactNode {
  const cells = differingCells(choices.length > 1 ? choices : [grid, ...choices]);
  const rows = [...new Set(cells.map(rowOf))];
  const [isAll, setIsAll] = useState(false);
  const shown = isAll ? choices : choices.slice(0, CHOICES_AT_FIRST);
  const rowIn = (choice: Grid, row: number): ReactNode =>
    Array.from(toLine(choice).slice(9 * row, 9 * row + 9), (digit, column) => (
      <i key={column} data-differs={choice[9 * row + column] !== grid[9 * row + column]}>
        {digit === "." ? "·" : digit}
      </i>
    ));
  return (
    <div className={styles.choices} role="group" aria-label={t("Corrections that fit")}>
      <p>
        {choices.length > 1
          ? t("Or, if your puzzle reads like one of these, press it to have the digits moved.")
          : t("Or, if your puzzle reads like this, press it to have the digits moved.")}
      </p>
      {shown.map((choice) => (
        <button key={choice.join("")} onClick={() => onFix(choice)} translate="no">
          {rows.map((row) => (
            <span key={row}>
              <small>{t("Row {row}", { row: row + 1 })}</small> {rowIn(choice, row)}
            </span>
          ))}
        </button>
      ))}
      {shown.length < choices.length && (
        <button className="quiet" onClick={() => setIsAll(true)}>
          {t("Show {count} more", { count: choices.length - shown.length })}
        </button>
      )}
    </div>
  );
}

export function AdviceCard({
  grid,
  advice: { text, ringed, mended, choices, awaitsEnd, isDiagonal },
  onCell,
  onFix,
  onEnd,
  onDiagonal,
}: AdviceProps): ReactNode {
  return (
    <div className="notice stack">
      <p role="status">{text}</p>
      {awaitsEnd && <button onClick={onEnd}>{t("That’s all of them")}</button>}
      {isDiagonal && (
        <button className="primary" onClick={onDiagonal}>
          {t("Take it as a diagonal sudoku")}
        </button>
      )}
      {mended && (
        <button className="primary" onClick={() => onFix(mended)}>
          {t("Move it into place")}
        </button>
      )}
      {choices && <Choices grid={grid} choices={choices} onFix={onFix} />}
      {!choices && ringed.length > 1 && ringed.length <= MOST_LISTED && (
        <div className="row" role="group" aria-label={t("Squares to check, the likeliest first")}>
          {ringed.map((cell) => (
            <button key={cell} onClick={() => onCell(cell)}>
              {t("Row {row}, column {column}", {
                row: rowOf(cell) + 1,
                column: columnOf(cell) + 1,
              })}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
