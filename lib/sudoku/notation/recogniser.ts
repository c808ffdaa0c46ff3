import type { Reading } from "./cells";
import type { Line } from "./lines";

/**
 * A reading whose worth may depend on what stands around it.
 *
 * - `progress`: a state of the puzzle before it, and otherwise nothing.
 * - `position`: a state of the puzzle before it if it fits, and otherwise a puzzle of its own.
 * - `last-resort`: counts only if the whole text has no puzzle.
 */
export type Finding = Reading & { readonly role?: "progress" | "position" | "last-resort" };

/** The text from one line on. */
export interface Ahead {
  readonly first: Line;
  /** Nothing but comments has come before. */
  readonly isAtStart: boolean;
  /** `at(0)` is the first line. Undefined past the text's end, or past what can be held. */
  at(index: number): Line | undefined;
  /** Every line that can be held, and whether more follow. */
  rest(): { readonly lines: readonly Line[]; readonly isCut: boolean };
  /** Reads a text inside this one, such as a JSON string. */
  findWithin(text: string, firstNumber?: number): Finding[];
}

export interface Match {
  /** How many lines it takes up. `Infinity` ends the reading. */
  readonly length: number;
  readonly findings: readonly Finding[];
  /** The next line still counts as the text's start. */
  readonly keepsStart?: boolean;
}

/**
 * Knows one way to write a puzzle, and says whether the text ahead begins with it. It keeps no state. One
 * that declines is not asked about the lines that it went past, which keeps the reader's time linear.
 */
export type Recogniser = (ahead: Ahead) => Match | null;

/** A recogniser of what needs one line alone. */
export const onOneLine =
  (read: (line: Line) => readonly Finding[]): Recogniser =>
  ({ first }) => {
    const findings = read(first);
    return findings.length === 0 ? null : { length: 1, findings };
  };

/** The lines ahead, for as long as they pass a test. */
export function linesWhile(ahead: Ahead, most: number, passes: (line: Line) => boolean): Line[] {
  const lines: Line[] = [];
  while (lines.length < most) {
    const line = ahead.at(lines.length);
    if (!line || !passes(line)) break;
    lines.push(line);
  }
  return lines;
}
