import { expect, test } from "vitest";
import { describeMissed, describeStep, describeWhere } from "@/app/_text/step-words";
import { exercise } from "@/lib/solver/practice";
import { EXAMPLE_SEED, TECHNIQUES } from "@/lib/sudoku/technique";

test.each(TECHNIQUES)("%s is told briefly, without naming a square", { tags: "slow" }, (id) => {
  const { step, position } = exercise(id, EXAMPLE_SEED);
  for (const words of [
    describeStep(step, position.grid),
    describeWhere(step),
    describeMissed(step),
  ]) {
    expect(words).not.toMatch(/r\dc\d|(row|column|box) \d|cell|candidate|undefined/);
    expect(words.length).toBeLessThan(200);
  }
});
