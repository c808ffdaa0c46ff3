import lzString from "lz-string";
import { generate } from "@/lib/solver/generator/generate";
import type { Grid } from "@/lib/sudoku/grid";
import { CLASSIC, type Rules } from "@/lib/sudoku/rules";

export const VARIANTS = ["diagonal", "jigsaw", "killer"].flatMap((kind) =>
  ["easy", "medium", "hard"].map((tier) => `${kind}-${tier}`),
);

export const linkTo = (fields: object): string =>
  `https://www.f-puzzles.com/?load=${lzString.compressToBase64(
    JSON.stringify({ size: 9, grid: Array(9).fill(Array(9).fill({})), ...fields }),
  )}`;

/** Whether a grid breaks no rule so far, written straight from the rules and with none of the solver's code. */
export function isLegal(grid: Grid, { size, regions, diagonals, cages }: Rules): boolean {
  const cells = [...grid.keys()];
  const [row, column] = [(cell) => Math.floor(cell / size), (cell) => cell % size];
  const groups = [
    ...[row, column, (cell) => regions[cell]].flatMap((houseOf) =>
      cells.slice(0, size).map((house) => cells.filter((cell) => houseOf(cell) === house)),
    ),
    cells.filter((cell) => diagonals && row(cell) === column(cell)),
    cells.filter((cell) => diagonals && row(cell) + column(cell) === size - 1),
    ...cages.map((cage) => cage.cells),
  ].map((group) => group.map((cell) => grid[cell]).filter(Boolean));
  return (
    groups.every((digits) => new Set(digits).size === digits.length) &&
    cages.every(({ cells: own, sum }) => {
      const total = own.reduce((all, cell) => all + grid[cell], 0);
      return sum === 0 || (own.every((cell) => grid[cell]) ? total === sum : total <= sum);
    })
  );
}

/** A killer whose cages are so large that the search gives up. */
export function tooHardKiller(): Rules {
  const { solution } = generate("easy", "too-hard");
  const cages: number[][] = [];
  for (let index = 0; index < 81; index++) {
    const cell = (index * 31) % 81;
    const cage = cages.find(
      (each) => each.length < 5 && each.every((other) => solution[other] !== solution[cell]),
    );
    if (cage) cage.push(cell);
    else cages.push([cell]);
  }
  return {
    ...CLASSIC,
    cages: cages.map((cells) => ({
      cells: cells.sort((a, b) => a - b),
      sum: cells.reduce((all, cell) => all + solution[cell], 0),
    })),
  };
}
