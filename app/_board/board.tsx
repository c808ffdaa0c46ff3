import { type ReactNode, useEffect, useRef } from "react";
import { has } from "@/lib/sudoku/digit-set";
import { boxOf, type Cell, columnOf, type Digit, DIGITS, rowOf } from "@/lib/sudoku/grid";
import { CELLS_OF, type House, ROWS } from "@/lib/sudoku/houses";
import { afterPaint, useAfterPaint } from "../_ui/after-paint";
import styles from "./board.module.css";
import type { Selection } from "./selection";
import { type CellContent, BoardRow, type Shade, type SquareProps } from "./square";
import { type PointerGesture, usePointer } from "./use-pointer";

export interface BoardProps {
  readonly label: string;
  readonly cells: readonly CellContent[];
  readonly selection?: Selection;
  readonly shadePeers?: boolean;
  /** The digit to highlight everywhere. */
  readonly lit?: Digit;
  readonly houses?: readonly House[];
  readonly solved?: boolean;
  readonly coordinates?: boolean;
  /** Without it, the board is only a picture. */
  readonly onCell?: (cell: Cell, gesture: PointerGesture) => void;
  readonly onFocus?: (cell: Cell) => void;
  /** Drawn over the cells. */
  readonly children?: ReactNode;
}

const lines = (at: readonly number[]): string =>
  at.map((each) => `M${each} 0v9M0 ${each}h9`).join("");

const GRID_LINES = (
  <svg className={styles.lines} viewBox="0 0 9 9" aria-hidden>
    <path d={lines([1, 2, 4, 5, 7, 8])} />
    <path d={lines([3, 6])} />
  </svg>
);

const COORDINATES = ["top", "side"].map((along) => (
  <div key={along} className={styles.coordinates} data-along={along} aria-hidden translate="no">
    {DIGITS.map((number) => (
      <span key={number}>{number}</span>
    ))}
  </div>
));

/** Shades the row, column and box with three bands, which is much cheaper than redrawing twenty cells. */
const HousesOf = ({ cell }: { cell: Cell }): ReactNode => (
  <div className={styles.houses} data-houses-of={cell}>
    <i style={{ translate: `0 ${100 * rowOf(cell)}%` }} />
    <i style={{ translate: `${100 * columnOf(cell)}% 0` }} />
    <i style={{ translate: `${100 * (boxOf(cell) % 3)}% ${100 * Math.floor(boxOf(cell) / 3)}%` }} />
  </div>
);

/** Draws a grid and reports what is touched. It knows no rules and no network. */
export function Board({
  label,
  cells,
  selection = [],
  shadePeers,
  lit = 0,
  houses = [],
  solved,
  coordinates,
  onCell,
  onFocus,
  children,
}: BoardProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const { isPointing, ...pointerHandlers } = usePointer(onCell);
  const cursor = selection.at(-1);
  const isLive = onCell !== undefined;

  // Focus follows the cursor, so that a screen reader reads each cell. Moving the focus or the tab stop
  // forces a style recalculation, so both wait until after the paint.
  const tabStop = useAfterPaint(cursor ?? 0);
  useEffect(() => {
    if (cursor === undefined || !isLive) return;
    const from = document.activeElement;
    // Don't take the focus from a control that switches puzzles.
    if (from?.closest("[data-keeps-focus]")) return;
    return afterPaint(() => {
      if (document.activeElement !== from) return;
      grid.current
        ?.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)
        ?.focus({ preventScroll: true });
    });
  }, [cursor, isLive]);

  const taught = new Set(houses.flatMap((house) => CELLS_OF[house]));
  function shadeOf(cell: Cell): Shade | undefined {
    if (selection.includes(cell)) return "selected";
    if (taught.size > 0) return taught.has(cell) ? "lesson" : undefined;
    return lit !== 0 && cells[cell].digit === lit ? "same" : undefined;
  }
  function squareAt(cell: Cell): SquareProps {
    const content = cells[cell];
    const isLit = has((content.corner ?? 0) | (content.centre ?? 0), lit);
    const tabIndex = cell === tabStop ? 0 : -1;
    return {
      cell,
      content,
      shade: shadeOf(cell),
      lit: isLit ? lit : 0,
      tabIndex: isLive ? tabIndex : undefined,
    };
  }

  return (
    <div
      className={styles.board}
      dir="ltr"
      data-live={isLive || undefined}
      data-solved={solved === true || undefined}
    >
      {shadePeers && selection.length === 1 && taught.size === 0 && (
        <HousesOf cell={selection[0]} />
      )}
      <div
        ref={grid}
        role="grid"
        translate="no"

        aria-label={label}
        data-selecting={cursor !== undefined || undefined}
        aria-multiselectable={isLive || undefined}
        {...pointerHandlers}
        onFocus={({ target }) =>
          cursor === undefined && !isPointing() && onFocus?.(Number(target.dataset.cell))
        }
      >
        {ROWS.map((row) => (
          <BoardRow key={row} squares={CELLS_OF[row].map(squareAt)} />
        ))}
      </div>
      {GRID_LINES}
      {coordinates && COORDINATES}
      {children}
    </div>
  );
}

/** Replaces the board with a message while there is no puzzle to show. */
export function BoardCover({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.board} data-veiled>
      {GRID_LINES}
      {children && <div className={styles.message}>{children}</div>}
    </div>
  );
}
