import type { Candidate, Cell } from "./grid";
import type { House } from "./houses";

/** One step, in words and as something to draw. */
export interface Explanation {
  readonly technique: string;
  /** Where to look, without giving the step away. */
  readonly where: string;
  readonly reason: string;
  readonly conclusion: string;
  readonly houses: readonly House[];
  readonly pattern: readonly Candidate[];
  /** Whether the pattern is a chain, to be drawn with lines: strong, weak, strong … */
  readonly linked: boolean;
  readonly eliminate: readonly Candidate[];
  readonly place: Candidate | null;
}

/** Either the mistakes on a board, or steps of which the last places a digit. */
export interface Hint {
  readonly mistakes: readonly Cell[];
  readonly steps: readonly Explanation[];
}
