import { has } from "../../sudoku/digit-set";
import { boxOf, type Cell, cellName, columnOf, DIGITS, rowOf } from "../../sudoku/grid";
import { BOXES, CELLS_OF, COLUMNS, HOUSES_OF, LINES, ROWS } from "../../sudoku/houses";
import { phrase } from "../../words/words";
import { placesIn, type Position, type Step } from "../position";
import { houseName } from "./helpers/format";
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
            reason: () => [
              phrase(
                "In {house} the {digit} is in {far} or {near}. If it is in {near}, then {box} must have its own in {line}. Either way {target} sees one.",
                {
                  house: houseName(house),
                  digit,
                  far: cellName(to),
                  near: cellName(from),
                  box: houseName(box),
                  line: houseName(left),
                  target: cellName(target),
                },
              ),
            ],
          };
        }
      }
    }
  }
}
