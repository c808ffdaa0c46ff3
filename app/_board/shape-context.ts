import { createContext, use } from "react";
import type { Cell } from "@/lib/sudoku/grid";
import { type Shape, shapeFor } from "@/lib/sudoku/shape";

/** The shape of the board that something is drawn over, or stands in for. */
export const ShapeContext = createContext(shapeFor());

export const useShape = (): Shape => use(ShapeContext);

/** Moves something of one cell's size from the first cell to this one. */
export const translateTo = (cell: Cell, { rowOf, columnOf }: Shape): string =>
  `${100 * columnOf(cell)}% ${100 * rowOf(cell)}%`;
