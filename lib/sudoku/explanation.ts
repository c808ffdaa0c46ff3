import type { Phrase } from "../words/words";
import type { Candidate, Cell } from "./grid";
import type { House } from "./shape";
import type { TechniqueId } from "./technique";

/** A line between two candidates. A strong link is drawn solid, and a weak one dashed. */
export interface ChainLink {
  readonly from: Candidate;
  readonly to: Candidate;
  readonly strong: boolean;
}

/** One solving step: its text, and what to draw. */
export interface Explanation {
  readonly technique: string;
  /** Null for a digit that had to come from the solution. */
  readonly techniqueId: TechniqueId | null;
  /** Where to look, without giving the step away. */
  readonly where: string;
  readonly reason: string;
  readonly conclusion: string;
  /** The same three, for a page to put in its own language. */
  readonly phrases: {
    readonly where: Phrase;
    readonly reason: readonly Phrase[];
    readonly conclusion: readonly Phrase[];
  };
  readonly houses: readonly House[];
  /** Cells to outline, such as a cage. */
  readonly area?: readonly Cell[];
  /** For a step that adds up: the total that is known, and what that leaves for the pattern's cells. */
  readonly sums?: {
    readonly whole: number;
    readonly rest: number;
    /** How one leads to the other, as in "45 − 22 − 15 = 8". */
    readonly working?: string;
  };
  readonly pattern: readonly Candidate[];
  /** Whether the pattern is a chain, to be drawn with lines: strong, weak, strong … */
  readonly linked: boolean;
  /** Lines to draw, if the pattern is not a simple chain. */
  readonly links?: readonly ChainLink[];
  readonly eliminate: readonly Candidate[];
  readonly place: Candidate | null;
}

/** Either the mistakes on a board, or steps of which the last places a digit. */
export interface Hint {
  readonly mistakes: readonly Cell[];
  readonly steps: readonly Explanation[];
}
