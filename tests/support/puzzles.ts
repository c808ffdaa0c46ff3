import { generate } from "@/lib/solver/generator/generate";
import { fromLine, type Grid } from "@/lib/sudoku/grid";

/** Solves by the rules alone, sharing no code with the solver that it checks. */
export function referenceCount(start: Grid, limit: number): number {
  const grid = [...start];
  const size = Math.sqrt(grid.length);
  const [width, height] = size === 6 ? [3, 2] : [Math.sqrt(size), Math.sqrt(size)];
  const fits = (cell: number, digit: number) =>
    grid.every((other, at) => {
      const sameBox =
        Math.floor(at / size / height) === Math.floor(cell / size / height) &&
        Math.floor((at % size) / width) === Math.floor((cell % size) / width);
      return (
        at === cell ||
        other !== digit ||
        !(Math.floor(at / size) === Math.floor(cell / size) || at % size === cell % size || sameBox)
      );
    });
  function count(wanted: number): number {
    const options = grid.flatMap((digit, cell) =>
      digit === 0
        ? [
            {
              cell,
              digits: [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, size).filter((each) => fits(cell, each)),
            },
          ]
        : [],
    );
    if (options.length === 0) return 1;
    const [{ cell, digits }] = options.sort((a, b) => a.digits.length - b.digits.length);
    let found = 0;
    for (const digit of digits) {
      grid[cell] = digit;
      if (found < wanted) found += count(wanted - found);
    }
    grid[cell] = 0;
    return found;
  }
  return grid.every((digit, cell) => digit === 0 || fits(cell, digit)) ? count(limit) : 0;
}

export const HARD = generate("hard", "amber-otter-42");

/** Its first row is empty and solves as 987654321, the last thing that a search in cell order tries. */
export const SLOW = fromLine(
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
);
