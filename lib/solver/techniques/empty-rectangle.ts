import { has } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { phrase } from "../../words/words";
import { placesIn, type Position, shapeIn, type Step } from "../position";
import { strongLinks } from "./helpers/strong-links";

/** A box whose places for a digit lie in one row and one column, with a strong link that reaches one of those. */
export function* emptyRectangle(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  // A region may have no cell where a row and a column of it cross.
  if (shape.isJigsaw) return;
  for (const digit of shape.digits) {
    const links = strongLinks(position, [...shape.rows, ...shape.columns], digit);
    for (const box of links.length > 0 ? shape.boxes : []) {
      const places = placesIn(position, box, digit);
      const isOutside = (cell: Cell): boolean => shape.boxOf(cell) !== box;
      for (const corner of places.length > 1 ? shape.cellsOf[box] : []) {
        const [row, column] = shape.housesOf[corner];
        const inRow = places.filter((cell) => shape.rowOf(cell) === row);
        const inColumn = places.filter((cell) => shape.columns[shape.columnOf(cell)] === column);
        if (new Set([...inRow, ...inColumn]).size < places.length) continue;
        if (inRow.length === places.length || inColumn.length === places.length) continue;
        for (const { house, from, to } of links) {
          const isUpright = !shape.rows.includes(house);
          const [reached, left] = isUpright ? [row, column] : [column, row];
          const target = isUpright
            ? shape.cellAt(shape.rowOf(to), shape.columnOf(corner))
            : shape.cellAt(shape.rowOf(corner), shape.columnOf(to));
          if (!shape.housesOf[from].includes(reached) || ![from, to, target].every(isOutside))
            continue;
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
            reason: (name) => [
              phrase(
                "In {house} the {digit} is in {far} or {near}. If it is in {near}, then {box} must have its own in {line}. Either way {target} sees one.",
                {
                  house: name.house(house),
                  digit,
                  far: name.cell(to),
                  near: name.cell(from),
                  box: name.house(box),
                  line: name.house(left),
                  target: name.cell(target),
                },
              ),
            ],
          };
        }
      }
    }
  }
}
