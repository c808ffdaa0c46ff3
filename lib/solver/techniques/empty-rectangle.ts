import { has } from "../../sudoku/digit-set";
import { boxOf, type Cell, cellName, columnOf, DIGITS, rowOf } from "../../sudoku/grid";
import { BOXES, CELLS_OF, COLUMNS, houseName, HOUSES_OF, LINES, ROWS } from "../../sudoku/houses";
import { placesIn, type Position, type Step } from "../position";
import { strongLinks } from "./helpers/strong-links";

/** A box whose places for a digit lie in one row and one column, with a strong link that reaches one of those. */
export function* emptyRectangle(position: Position): Iterable<Step> {
  for (const digit of DIGITS) {
    const links = strongLinks(position, LINES, digit);
    for (const box of links.length > 0 ? BOXES : []) {
      const places = placesIn(position, box, digit);
      const isOutside = (cell: Cell): boolean => BOXES[boxOf(cell)] !== box;
      for (const corner of places.length > 1 ? CELLS_OF[box] : []) {
        const [row, column] = HOUSES_OF[corner];
        const inRow = places.filter((cell) => rowOf(cell) === row);
        const inColumn = places.filter((cell) => COLUMNS[columnOf(cell)] === column);
        if (new Set([...inRow, ...inColumn]).size < places.length) continue;
        if (inRow.length === places.length || inColumn.length === places.length) continue;
        for (const { house, from, to } of links) {
          const isUpright = !ROWS.includes(house);
          const [reached, left] = isUpright ? [row, column] : [column, row];
          const target = isUpright
            ? 9 * rowOf(to) + columnOf(corner)
            : 9 * rowOf(corner) + columnOf(to);
          if (!HOUSES_OF[from].includes(reached) || ![from, to, target].every(isOutside)) continue;
          if (target === to || !has(position.candidates[target], digit)) continue;
          const at = (cell: Cell) => ({ cell, digit });
          const met = (isUpright ? inRow : inColumn)[0];
          yield {
            eliminate: [at(target)],
            pattern: [to, from, ...places].map(at),
            links: [
              { from: at(to), to: at(from), strong: true },
              { from: at(from), to: at(met), strong: false },
            ],
            houses: [box, house],
            reason: () =>
              `In ${houseName(house)} the ${digit} is in ${cellName(to)} or ${cellName(from)}. If it is in ${cellName(from)}, then ${houseName(box)} must have its own in ${houseName(left)}. Either way ${cellName(target)} sees one.`,
          };
        }
      }
    }
  }
}
