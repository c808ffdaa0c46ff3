import type { ReactNode } from "react";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Grid } from "@/lib/sudoku/grid";
import { plainRulesOf, type Rules } from "@/lib/sudoku/rules";
import { say, sentences } from "@/lib/words/words";
import { useSettings, useSymbols } from "../_client/settings";
import { describeStep } from "../_text/step-words";

/** Words that point at a picture. Screen readers, and players who have numbered the rows, get `exact` ones. */
export function PointingWords({
  words,
  exact,
  numbered = exact,
}: {
  words: string;
  exact: string;
  /** Stands for `exact` on the screen, where that wouldn't fit. */
  numbered?: string;
}): ReactNode {
  const seen = useSettings().coordinates ? numbered : words;
  if (seen === exact) return exact;
  return (
    <>
      <span aria-hidden>{seen}</span>
      <span className="unseen">{exact}</span>
    </>
  );
}

/** `longest` is how many characters there is room for. The picture tells a longer chain. */
export function StepText({
  step,
  grid,
  rules = plainRulesOf(grid),
  longest = Infinity,
}: {
  step: Explanation;
  grid: Grid;
  rules?: Rules;
  longest?: number;
}): ReactNode {
  const { reason, conclusion } = step.phrases;
  const words = describeStep(step, grid, rules, useSymbols(rules));
  const exact = sentences(...[...reason, ...conclusion].map(say));
  const numbered = exact.length > longest ? sentences(words, ...conclusion.map(say)) : exact;
  return <PointingWords {...{ words, exact, numbered }} />;
}
