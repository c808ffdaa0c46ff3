import { cached } from "../../basics/cached";
import type { Instant } from "../../basics/time";
import { type Cell, cellsWhere, type Digit, type Grid } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";

/** `struck` holds the candidates that a player has crossed out, and `colour` a cell's colours, numbered like digits. */
export const MARK_LAYERS = ["corner", "centre", "struck", "colour"] as const;
export type MarkLayer = (typeof MARK_LAYERS)[number];

/** `tint` holds the colours of single marks: see `tints.ts`. */
export const NOTE_LAYERS = [...MARK_LAYERS, "tint"] as const;
export const LAYERS = ["entry", ...NOTE_LAYERS] as const;
export type Layer = (typeof LAYERS)[number];
type NoteLayer = (typeof NOTE_LAYERS)[number];

export type Layers = Readonly<Record<Layer, readonly number[]>>;

/** On a grid of any size there are nine colours. */
export function largestIn(layer: Layer, size = 9): number {
  if (layer === "entry") return size;
  if (layer === "tint") return 2 ** 18 - 1;
  return 2 ** (layer === "colour" ? 9 : size) - 1;
}

/** A member's number in a room, from 1. It picks their colour; 0 is nobody. */
export type Seat = number;

/** What players have written on a puzzle. Each layer has a value a cell: a digit or a digit set. */
export type Board = Layers & {
  readonly authors: readonly Seat[];
  readonly moves: number;
  readonly movedAt: Instant;
};

export const blankBoard = cached(({ emptyGrid }: Shape): Board => ({
  entry: emptyGrid,
  corner: emptyGrid,
  centre: emptyGrid,
  struck: emptyGrid,
  colour: emptyGrid,
  tint: emptyGrid,
  authors: emptyGrid,
  moves: 0,
  movedAt: 0,
}));

/** One value's change. An entry also names its new author and its old one. */
export interface Change {
  readonly layer: Layer;
  readonly cell: Cell;
  readonly from: number;
  readonly to: number;
  readonly by?: Seat;
  readonly over?: Seat;
}

export const gridOf = (givens: Grid, layers: Layers): Grid =>
  givens.map((given, cell) => given || layers.entry[cell]);

/** Which cells hold an entry, and nothing of what it is. */
export const silhouetteOf = (board: Board): Cell[] => cellsWhere(board.entry, Boolean);

export function withChanges(board: Board, changes: readonly Change[]): Board {
  if (changes.length === 0) return board;
  const next = { ...board };
  for (const { layer, cell, to, by = 0 } of changes) {
    next[layer] = next[layer].with(cell, to);
    if (layer === "entry") next.authors = next.authors.with(cell, by);
  }
  return next;
}

/** No change at all where the value is already so. */
export function changeEntry(board: Board, cell: Cell, to: Digit, seat: Seat): Change[] {
  const from = board.entry[cell];
  return from === to
    ? []
    : [{ layer: "entry", cell, from, to, by: to === 0 ? 0 : seat, over: board.authors[cell] }];
}

export function changeMarks(board: Board, layer: NoteLayer, cell: Cell, to: number): Change[] {
  const from = board[layer][cell];
  return from === to ? [] : [{ layer, cell, from, to }];
}

/** Only these cells are compared, if it is known that no others differ. */
export const changesBetween = (from: Board, to: Board, cells = [...from.entry.keys()]): Change[] =>
  cells.flatMap((cell) => [
    ...changeEntry(from, cell, to.entry[cell], to.authors[cell]),
    ...NOTE_LAYERS.flatMap((layer) => changeMarks(from, layer, cell, to[layer][cell])),
  ]);

/** Undoes a gesture, except where somebody else has changed the value since. */
export function undoChanges(board: Board, gesture: readonly Change[]): Change[] {
  return gesture.flatMap(({ layer, cell, from, to, by = 0, over = 0 }) => {
    if (layer !== "entry") {
      const touched = from ^ to;
      return changeMarks(board, layer, cell, (board[layer][cell] & ~touched) | (from & touched));
    }
    return board.entry[cell] === to && board.authors[cell] === by
      ? changeEntry(board, cell, from, over)
      : [];
  });
}
