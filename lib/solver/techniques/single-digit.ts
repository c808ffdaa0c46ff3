import type { Shape } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { type Finder, seenByAll, shapeIn } from "../position";
import { type StrongLink, strongLinks } from "./helpers/strong-links";

/** Two strong links on one digit whose near ends see each other: one far end must hold it. */
const twoLinks = (areJoined: (a: StrongLink, b: StrongLink, shape: Shape) => boolean): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    for (const digit of shape.digits) {
      const links = strongLinks(position, [...shape.rows, ...shape.columns], digit);
      for (const a of links) {
        for (const b of links) {
          if (a.house >= b.house || !areJoined(a, b, shape)) continue;
          const cells = [a.to, a.from, b.from, b.to];
          const eliminate = seenByAll(position, [a.to, b.to], digit).filter(
            ({ cell }) => !cells.includes(cell),
          );
          if (new Set(cells).size < 4 || eliminate.length === 0) continue;
          yield {
            eliminate,
            pattern: cells.map((cell) => ({ cell, digit })),
            linked: true,
            houses: [a.house, b.house],
            reason: (name) => [
              phrase(
                "The {digit} has two places each in {houses}. {near} can't both hold it, so {far} does, and no square that sees both can.",
                {
                  digit,
                  houses: name.houses([a.house, b.house]),
                  near: name.cells([a.from, b.from]),
                  far: name.cells([a.to, b.to], "or"),
                },
              ),
            ],
          };
        }
      }
    }
  };

export const skyscraper = twoLinks((a, b, shape) => {
  const across = shape.rows.includes(a.house) ? 1 : 0;
  const parallel = shape.rows.includes(a.house) === shape.rows.includes(b.house);
  return parallel && shape.housesOf[a.from][across] === shape.housesOf[b.from][across];
});

export const twoStringKite = twoLinks(
  (a, b, shape) =>
    shape.rows.includes(a.house) &&
    shape.columns.includes(b.house) &&
    shape.boxOf(a.from) === shape.boxOf(b.from),
);
