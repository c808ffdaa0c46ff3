import type { CSSProperties, ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { pathOf, type RoomKey } from "@/lib/room/key";
import type { Grid } from "@/lib/sudoku/grid";
import { Board } from "../_board/board";
import { useOrigin } from "../_ui/hooks";
import styles from "./print.module.css";
import { QrCode } from "../_ui/qr-code";

export interface Printable {
  readonly key: RoomKey;
  readonly givens: Grid;
  readonly solution?: Grid;
}

export type PerPage = "1" | "2" | "4" | "6";

/** Columns, and a board's width in millimetres. Each fits both A4 and Letter. */
const LAYOUTS: Readonly<Record<PerPage, readonly [number, number]>> = {
  1: [1, 170],
  2: [1, 102],
  4: [2, 86],
  6: [2, 62],
};

function Item({
  puzzle: { key, givens, solution },
  number,
  solved,
}: {
  puzzle: Printable;
  number: number;
  solved: boolean;
}): ReactNode {
  const origin = useOrigin();
  const title = `${solved ? "Solution " : ""}${number}. ${key.difficulty === "custom" ? "Your puzzle" : capitalised(key.difficulty)}`;
  return (
    <figure className={styles.item}>
      <Board
        label={title}
        cells={(solved && solution ? solution : givens).map((digit, cell) => ({
          digit,
          given: givens[cell] !== 0,
        }))}
      />
      <figcaption>
        <div>
          <b>{title}</b>
          <bdi>
            {key.difficulty === "custom" ? "Scan to play online" : `${key.difficulty}/${key.name}`}
          </bdi>
        </div>
        {!solved && <QrCode text={origin + pathOf(key)} size="calc(17 * var(--mm))" />}
      </figcaption>
    </figure>
  );
}

export function Sheets({
  puzzles,
  perPage,
  solved = false,
}: {
  puzzles: readonly Printable[];
  perPage: PerPage;
  solved?: boolean;
}): ReactNode {
  const size = Number(perPage);
  const [columns, width] = LAYOUTS[perPage];
  return Array.from({ length: Math.ceil(puzzles.length / size) }, (_, page) => (
    <div
      key={page}
      className={styles.sheet}
      style={{ "--columns": columns, "--width": width } as CSSProperties}
    >
      {puzzles.slice(page * size, (page + 1) * size).map((puzzle, index) => (
        <Item key={index} puzzle={puzzle} number={page * size + index + 1} solved={solved} />
      ))}
    </div>
  ));
}
