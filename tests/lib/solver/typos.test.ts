import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { search } from "@/lib/solver/search";
import { findTypos } from "@/lib/solver/typos";
import { CELLS } from "@/lib/sudoku/classic";
import { fromLine, type Grid, toLine } from "@/lib/sudoku/grid";

const PUZZLES = ["a", "b", "c"].map((seed) => generate("medium", seed).givens);
const CLASSIC = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const offeredBy = (slip: ReturnType<typeof findTypos>["slip"]) => slip?.choices ?? [slip?.mended];
const isProper = (grid: readonly number[]) => search(grid, 2).count === 1;

test("a wrong digit that leaves many solutions is still pointed at", () => {
  const typed = fromLine(CLASSIC).with(61, 4);
  expect(search(typed, 2).count).toBe(2);
  const { typos, slip } = findTypos(typed);
  expect(typos.toSorted((a, b) => a - b)).toEqual([4, 35, 44, 60, 61]);
  expect(slip).toMatchObject({ kind: "mistyped", cells: [expect.any(Number)] });
});

test("every wrong digit is among a few givens", () => {
  const sizes = PUZZLES.flatMap((puzzle) =>
    CELLS.filter((cell) => puzzle[cell] !== 0).flatMap((cell) => {
      const typed = puzzle.with(cell, (puzzle[cell] % 9) + 1);
      if (isProper(typed)) return [];
      const { typos } = findTypos(typed);
      expect(typos).toContain(cell);
      expect(typos.filter((each) => typed[each] === 0)).toEqual([]);
      return typos.length;
    }),
  );
  expect(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]).toBeLessThanOrEqual(3);
});

test.for(PUZZLES.map(toLine))(
  "a digit one cell off, a shift and a gap are each named in %s",
  (line) => {
    const puzzle = fromLine(line);
    const needed = CELLS.filter((cell) => cell !== 40 && !isProper(puzzle.with(cell, 0)));
    const from = needed.find((cell) => puzzle[cell + 1] === 0 && cell % 9 < 8 && cell > 9) ?? 0;
    const off = findTypos(puzzle.with(from, 0).with(from + 1, puzzle[from]));
    expect(off.slip).toMatchObject({ kind: "misplaced", cells: [from + 1] });
    expect(off.typos[0]).toBe(from + 1);

    const skipped = [...puzzle.toSpliced(puzzle.indexOf(0, 20), 1), 0];
    const { slip } = findTypos(skipped);
    expect([slip?.kind, offeredBy(slip)[0], offeredBy(off.slip)[0]]).toEqual([
      "shifted",
      line,
      line,
    ]);

    expect(findTypos(puzzle.with(needed[0], 0)).slip).toMatchObject({
      kind: "missing",
      cells: [needed[0]],
    });
  },
);

const SHIFTY = "000700080090003100006805070020600049000200050008040007000900030370000006105004000";
const GAPPY = "006070000040000007070500210008050001021000430600030700063008040100000090000100600";
const SYMMETRIC = [fromLine(CLASSIC), ...PUZZLES].map(toLine);
const improper = (grids: Grid[]) => grids.filter((grid) => !isProper(grid));

/** Every grid that is typed with a blank too many or too few, which the typist makes up for by the row's end. */
const shiftedRows = (puzzle: Grid) =>
  CELLS.flatMap((cell) => {
    const last = cell - (cell % 9) + 8;
    return [
      ...(puzzle[last] === 0 ? [puzzle.toSpliced(last, 1).toSpliced(cell, 0, 0)] : []),
      ...(puzzle[cell] === 0 ? [puzzle.toSpliced(cell, 1).toSpliced(last, 0, 0)] : []),
    ];
  });
const misplaced = (puzzle: Grid) =>
  CELLS.slice(0, 80).map((cell) =>
    puzzle.with(cell, puzzle[cell + 1]).with(cell + 1, puzzle[cell]),
  );

test("where two mends fit, both are offered and neither is made", () => {
  const puzzle = fromLine(SHIFTY);
  const { slip } = findTypos(puzzle.toSpliced(45, 0, 0).slice(0, 81));
  expect(slip?.mended).toBeUndefined();
  expect(slip?.choices?.length).toBeGreaterThan(1);
  expect(slip?.choices).toContain(toLine(puzzle));
});

test.for([SHIFTY, GAPPY, ...SYMMETRIC])(
  "no slip in %s is mended into another puzzle, and a symmetric one is always offered",
  (line) => {
    const puzzle = fromLine(line);
    // Shifts at neighbouring blanks give the same grid.
    const typed = new Set([...shiftedRows(puzzle), ...misplaced(puzzle)].map(toLine));
    const slips = improper([...typed].map(fromLine)).map((grid) => findTypos(grid).slip);
    expect(new Set(slips.flatMap((slip) => slip?.mended ?? []))).toEqual(new Set([toLine(puzzle)]));
    if (SYMMETRIC.includes(line)) for (const slip of slips) expect(offeredBy(slip)).toContain(line);
  },
);

test("a given that is left out of a lopsided puzzle is among the cells named", () => {
  const { slip } = findTypos(fromLine(GAPPY).with(31, 0));
  expect(slip).toMatchObject({ kind: "missing", cells: expect.arrayContaining([31]) });
});

test.for(SYMMETRIC)("every given that is left out of %s is pointed at", (line) => {
  const puzzle = fromLine(line);
  const needed = CELLS.filter((cell) => !isProper(puzzle.with(cell, 0)));
  expect(needed.length).toBeGreaterThan(5);
  for (const cell of needed) {
    const { slip } = findTypos(puzzle.with(cell, 0));
    expect(slip).toMatchObject({ kind: "missing", cells: [cell] });
  }
});

test("a blank too many that pushes the last given off the grid is found wherever it is", () => {
  const puzzle = fromLine(CLASSIC);
  for (const cell of CELLS) {
    const typed = puzzle.toSpliced(cell, 0, 0);
    const { slip } = findTypos(typed.slice(0, 81), typed[81]);
    expect(offeredBy(slip), `cell ${cell}`).toContain(toLine(puzzle));
  }
});
