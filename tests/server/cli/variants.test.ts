import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { seedoku } from "../../support/server-process";

test.each(["diagonal-hard", "jigsaw-hard", "killer-hard"] as const)(
  "generate prints a %s as a link, which solve, grade and explain read",
  (difficulty) => {
    const link = seedoku(["generate", "-d", difficulty, "-s", "piped"]).stdout;
    const solution = toLine(generate(difficulty, "piped").solution);
    expect(link).toMatch(/^https:\/\/www\.f-puzzles\.com\/\?load=\S+\n$/);
    expect(seedoku(["solve"], link).stdout).toBe(`${solution}\n`);
    expect(seedoku(["grade"], link).stdout.split("\t")[1]).toBe(difficulty);
    expect(seedoku(["explain"], link).stdout.trim().split("\n").at(-1)).toBe(solution);
  },
);
