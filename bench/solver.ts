// npm run bench:solver [FILE…]: microseconds a puzzle to the first solution, beside the peers.
import { spawnSync } from "node:child_process";
import { search } from "../lib/solver/search";
import { type Grid, toLine } from "../lib/sudoku/grid";
import { loadPeer } from "./peer";
import { puzzleSets } from "./puzzle-sets";

interface NpmPeer {
  SudokuSolver: new (options: { childMatrixWidth: number }) => {
    solve(puzzle: number[], solution: number[]): boolean;
  };
}
const peer = new (loadPeer("@algorithm.ts/sudoku") as NpmPeer).SudokuSolver({
  childMatrixWidth: 3,
});

/** The best of several passes, which leaves out warming up and other programs' noise. */
function microseconds<Input>(inputs: readonly Input[], solve: (input: Input) => boolean): number {
  let best = Infinity;
  for (let pass = 0, end = performance.now() + 1000; pass < 3 || performance.now() < end; pass++) {
    const began = performance.now();
    if (!inputs.every(solve)) throw new Error("A puzzle went unsolved.");
    best = Math.min(best, performance.now() - began);
  }
  return (1000 * best) / inputs.length;
}

function qqwing(grids: readonly Grid[]): number | null {
  const input = `${grids.map(toLine).join("\n")}\n`;
  const began = performance.now();
  const { status } = spawnSync("qqwing", ["--solve", "--one-line"], {
    input,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return status === 0 ? (1000 * (performance.now() - began)) / grids.length : null;
}

const rows = puzzleSets(process.argv.slice(2)).map(([set, grids]) => {
  const ours = microseconds(grids, (grid) => search(grid, 1).count === 1);
  const solution = new Array<number>(81).fill(0);
  const theirs = microseconds(
    grids.map((grid) => grid.map((digit) => digit - 1)),
    (grid) => peer.solve(grid, solution),
  );
  const versus = (time: number | null): string =>
    time === null ? "not installed" : `${time.toFixed(0)} (${(time / ours).toFixed(0)}×)`;
  return {
    set,
    "Seedoku µs": ours.toFixed(1),
    "to prove unique": microseconds(grids, (grid) => search(grid, 2).count > 0).toFixed(1),
    "@algorithm.ts/sudoku": versus(theirs),
    qqwing: versus(qqwing(grids)),
  };
});
console.table(rows);
