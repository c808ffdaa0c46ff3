import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { generate } from "../lib/solver/generator/generate";
import { fromLine, type Grid } from "../lib/sudoku/grid";

export const linesOf = (file: string): string[] => readFileSync(file, "utf8").split(/\r?\n/);

/** The grids in the files named, a grid a line; without files, puzzles of our own. */
export function puzzleSets(files: readonly string[]): [name: string, grids: Grid[]][] {
  if (files.length === 0) {
    return [
      ["generated", Array.from({ length: 200 }, (_, n) => generate("master", `bench-${n}`).givens)],
    ];
  }
  return files.map((file) => [
    basename(file),
    linesOf(file)
      .flatMap((line) => /^[\d.]{81}/.exec(line) ?? [])
      .map(fromLine),
  ]);
}
