import type { ReactNode } from "react";
import { totalIn } from "@/lib/sudoku/cages";
import { combinationsIn } from "@/lib/sudoku/combinations";
import { kindWith } from "@/lib/sudoku/difficulty";
import { digitsOf } from "@/lib/sudoku/digit-set";
import type { Cell, Grid } from "@/lib/sudoku/grid";
import type { Cage } from "@/lib/sudoku/rules";
import type { Shape } from "@/lib/sudoku/shape";
import { say, t } from "@/lib/words/words";
import { VARIANT_RULES } from "../_text/variant-rules";
import styles from "./play.module.css";

interface Props {
  readonly grid: Grid;
  readonly shape: Shape;
  readonly selection: readonly Cell[];
}

/** A whole cage counts as its sum, and any other cell as its digit. */
function describeTotal({ grid, shape, selection }: Props): string {
  const cages = shape.rules.cages.filter(
    ({ cells, sum }) => sum > 0 && cells.every((cell) => selection.includes(cell)),
  );
  const loose = selection.filter((cell) => !cages.some(({ cells }) => cells.includes(cell)));
  const total = cages.reduce((all, { sum }) => all + sum, totalIn(grid, loose));
  const count = loose.filter((cell) => grid[cell] === 0).length;
  return count === 0
    ? t("Total: {total}", { total })
    : t("Total: {total}, and {count, plural, one {# empty square} other {# empty squares}}", {
        total,
        count,
      });
}

/** The ways left to make a cage's sum, or else what is wrong. Null if a digit repeats. */
function equationOf({ grid, shape }: Props, cage: Cage): ReactNode {
  const digits = cage.cells.map((cell) => grid[cell]).filter(Boolean);
  if (new Set(digits).size < digits.length) return null;
  const ways = combinationsIn(grid, cage, shape.allDigits).map((set) => digitsOf(set).join("+"));
  const entered = cage.cells.map((cell) => grid[cell] || "?").join("+");
  return (
    <span dir="ltr" translate="no">
      <b>
        {cage.sum} {ways.length > 0 ? "=" : "≠"}
      </b>{" "}
      {ways.join(" · ") || entered}
    </span>
  );
}

/** States a variant's rule, or does a killer's arithmetic: the ways to make the selected cage's sum, or the total of a wider selection. */
export function VariantNote(props: Props): ReactNode {
  const { shape, selection } = props;
  const cage = shape.cageOf[selection[0]];
  const isOneCage =
    cage !== undefined && cage.sum > 0 && selection.every((cell) => cage.cells.includes(cell));
  const kind = kindWith(shape.rules);
  const equation = isOneCage && equationOf(props, cage);
  if (kind !== "killer" || (selection.length <= 1 && !equation))
    return <p className={styles.sums}>{say(VARIANT_RULES[kind] ?? "")}</p>;
  return (
    <p className={styles.sums} role="group" aria-label={t("Sums")}>
      {selection.length > 1 && <b>{describeTotal(props)}</b>}
      {equation}
    </p>
  );
}
