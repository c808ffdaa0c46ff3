import type { Reading } from "./cells";
import type { Line } from "./lines";

/**
 * A reading, with a role if its meaning depends on the readings around it.
 *
 * `progress` is a saved state of the previous puzzle, and is dropped if there is none. `position`
 * is a state of the previous puzzle if it fits, or else a new puzzle. `fallback` is returned only
 * if the whole text has no puzzle.
 */
export type Finding = Reading & { readonly role?: "progress" | "position" | "fallback" };

/** The input from the current line on. */
export interface Lookahead {
  readonly first: Line;
  /** Nothing but comments has come before. */
  readonly isAtStart: boolean;
  /** `at(0)` is the current line. Undefined past the end of the text or of the buffer. */
  at(index: number): Line | undefined;
  /** All lines that fit in the buffer, and whether more follow. */
  rest(): { readonly lines: readonly Line[]; readonly isCut: boolean };
  /** Reads a text inside this one, such as a JSON string. */
  findWithin(text: string, firstNumber?: number): Finding[];
}

export interface Match {
  /** The number of lines consumed. `Infinity` stops the scan. */
  readonly length: number;
  readonly findings: readonly Finding[];
  /** The next line still counts as the text's start. */
  readonly keepsStart?: boolean;
}

/**
 * Parses one format at the current line, or returns null. It has no state. After it returns null,
 * it is not tried on the lines that it looked past, which keeps reading linear in time.
 */
export type Recogniser = (ahead: Lookahead) => Match | null;

/** Makes a recogniser for a format that fits on one line. */
export const onOneLine =
  (read: (line: Line) => readonly Finding[]): Recogniser =>
  ({ first }) => {
    const findings = read(first);
    return findings.length === 0 ? null : { length: 1, findings };
  };

/** The lines ahead, for as long as they pass a test. */
export function linesWhile(
  ahead: Lookahead,
  most: number,
  passes: (line: Line) => boolean,
): Line[] {
  const lines: Line[] = [];
  while (lines.length < most) {
    const line = ahead.at(lines.length);
    if (!line || !passes(line)) break;
    lines.push(line);
  }
  return lines;
}
