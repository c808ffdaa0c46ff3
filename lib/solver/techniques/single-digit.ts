import { boxOf, DIGITS } from "../../sudoku/grid";
import { COLUMNS, HOUSES_OF, LINES, ROWS } from "../../sudoku/houses";
import { phrase } from "../../words/words";
import { type Finder, seenByAll } from "../position";
import { listCells, listHouses } from "./helpers/format";
import { type StrongLink, strongLinks } from "./helpers/strong-links";

/** Two strong links on one digit whose near ends see each other: one far end must hold it. */
const twoLinks = (areJoined: (a: StrongLink, b: StrongLink) => boolean): Finder =>
  function* (position) {
    for (const digit of DIGITS) {
      const links = strongLinks(position, LINES, digit);
      for (const a of links) {
        for (const b of links) {
          if (a.house >= b.house || !areJoined(a, b)) continue;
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
            reason: () => [
              phrase(
                "The {digit} has two places each in {houses}. {near} can't both hold it, so {far} does, and no square that sees both can.",
                {
                  digit,
                  houses: listHouses([a.house, b.house]),
                  near: listCells([a.from, b.from]),
                  far: listCells([a.to, b.to], "or"),
                },
              ),
            ],
          };
        }
      }
    }
  };

export const skyscraper = twoLinks((a, b) => {
  const across = ROWS.includes(a.house) ? 1 : 0;
  const parallel = ROWS.includes(a.house) === ROWS.includes(b.house);
  return parallel && HOUSES_OF[a.from][across] === HOUSES_OF[b.from][across];
});

export const twoStringKite = twoLinks(
  (a, b) => ROWS.includes(a.house) && COLUMNS.includes(b.house) && boxOf(a.from) === boxOf(b.from),
);
