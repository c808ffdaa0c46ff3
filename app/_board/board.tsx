import { lazyComponent } from "../_ui/lazy-component";
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { has } from "@/lib/sudoku/digit-set";
import type { Cell, Digit } from "@/lib/sudoku/grid";
import type { Symbols } from "@/lib/sudoku/pictures";
import { boxWidthOf, type Rules } from "@/lib/sudoku/rules";
import { type House, type Shape, shapeOf } from "@/lib/sudoku/shape";
import { afterPaint, useAfterPaint } from "../_ui/after-paint";
import styles from "./board.module.css";
import { GridLines } from "./grid-lines";
import type { Selection } from "./selection";
import { ShapeContext, useShape } from "./shape-context";
import { BoardRow, type CellContent, type Shade, type SquareProps } from "./square";
import { type PointerGesture, usePointer } from "./use-pointer";

export const VariantLines = lazyComponent(
  async () => (await import("./variant-lines")).VariantLines,
);
const PeersOf = lazyComponent(async () => (await import("./variant-lines")).PeersOf);

export interface BoardProps {
  readonly label: string;
  readonly cells: readonly CellContent[];
  /** Without them, it is a plain grid of its size. */
  readonly rules?: Rules;
  readonly symbols?: Symbols;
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

const Coordinates = ({ digits }: { digits: readonly Digit[] }): ReactNode =>
  ["top", "side"].map((along) => (
    <div key={along} className={styles.coordinates} data-along={along} aria-hidden translate="no">
      {digits.map((number) => (
        <span key={number}>{number}</span>
      ))}
    </div>
  ));

/** Shades a cell's peers. A plain grid's are three bands, which is much cheaper than redrawing twenty cells. */
function HousesOf({ cell, shape }: { cell: Cell; shape: Shape }): ReactNode {
  const { rowOf, columnOf, size } = shape;
  if (shape.isVariant) return <PeersOf cell={cell} shape={shape} />;

  const width = boxWidthOf(size);
  const box = [columnOf(cell) / width, rowOf(cell) / (size / width)].map(
    (at) => `${100 * Math.floor(at)}%`,
  );
  return (
    <div className={styles.houses} data-houses-of={cell}>
      <i style={{ translate: `0 ${100 * rowOf(cell)}%` }} />
      <i style={{ translate: `${100 * columnOf(cell)}% 0` }} />
      <i style={{ translate: box.join(" ") }} />
    </div>
  );
}

const sizing = ({ size }: Shape): CSSProperties =>
  ({
    "--size": size,
    "--box-width": boxWidthOf(size),
    "--box-height": size / boxWidthOf(size),
  }) as CSSProperties;

/** Draws a grid and reports what is touched. It knows no game and no network. */
export function Board({
  label,
  cells,
  rules,
  symbols,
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
  const shape = shapeOf(
    cells.map(({ digit }) => digit),
    rules,
  );
  const { isPointing, ...pointerHandlers } = usePointer(shape.size, onCell);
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

  const taught = new Set(houses.flatMap((house) => shape.cellsOf[house]));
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
      shape,
      symbols,
      content,
      shade: shadeOf(cell),
      lit: isLit ? lit : 0,
      tabIndex: isLive ? tabIndex : undefined,
    };
  }

  return (
    <div
      className={styles.board}
      style={sizing(shape)}
      dir="ltr"
      data-pictures={symbols && ""}
      data-cages={shape.rules.cages.length > 0 || undefined}
      data-live={isLive || undefined}
      data-solved={solved === true || undefined}
    >
      {shadePeers && selection.length === 1 && taught.size === 0 && (
        <HousesOf cell={selection[0]} shape={shape} />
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
        {shape.rows.map((row) => (
          <BoardRow key={row} squares={shape.cellsOf[row].map(squareAt)} />
        ))}
      </div>
      <GridLines shape={shape} />
      {shape.isVariant && <VariantLines shape={shape} />}
      {coordinates && <Coordinates digits={shape.digits} />}
      <ShapeContext value={shape}>{children}</ShapeContext>
    </div>
  );
}

/** Replaces the board with a message while there is no puzzle to show. */
export function BoardCover({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className={styles.board} data-veiled>
      <GridLines shape={useShape()} />
      {children && <div className={styles.message}>{children}</div>}
    </div>
  );
}
