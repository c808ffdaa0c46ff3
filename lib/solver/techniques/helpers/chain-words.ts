import type { Cell, Digit } from "../../../sudoku/grid";
import { type Phrase, phrase } from "../../../words/words";
import type { Names } from "../../names";

/** A digit, in one cell or somewhere in a group. */
interface Node {
  readonly digit: Digit;
  readonly cells: readonly Cell[];
}

const valuesOf = (a: Node, b: Node, name: Names) => ({
  first: name.cells(a.cells, "or"),
  x: a.digit,
  second: name.cells(b.cells, "or"),
  y: b.digit,
});

/** A sentence for each strong link. */
export const followChain = (chain: readonly Node[], name: Names): Phrase[] =>
  chain.flatMap((off, index) => {
    if (index % 2 === 1) return [];
    const values = valuesOf(off, chain[index + 1], name);
    return index === 0
      ? phrase("If there is no {x} in {first}, the {y} is in {second}.", values)
      : phrase("Then there is no {x} in {first}, so the {y} is in {second}.", values);
  });

export const eitherEnd = (chain: readonly Node[], name: Names): Phrase =>
  phrase(
    "So the {x} is in {first}, or the {y} is in {second}, and whatever both rule out can go.",
    valuesOf(chain[0], chain[chain.length - 1], name),
  );
