import { say } from "../../words/words";
import { type Line, LineSplitter, MAX_PIECE_LENGTH, TOO_LONG } from "./lines";
import type { Finding, Lookahead, Match, Recogniser } from "./recogniser";

/** Input is split into lines in chunks of this size. */
const SLICE = 64 * 1024;
const SKIP_LINE: Match = { length: 1, findings: [] };

/** A position in the buffered lines. It records how far ahead a recogniser looks. */
class Cursor implements Lookahead {
  readonly first: Line;
  furthest = 0;
  /** A recogniser asked for a line that has not arrived yet, so its result must be discarded. */
  needsMoreInput = false;

  constructor(
    private readonly lines: readonly Line[],
    private readonly index: number,
    private readonly hasEnded: boolean,
    readonly isAtStart: boolean,
    readonly findWithin: Lookahead["findWithin"],
  ) {
    this.first = lines[index];
  }

  at(ahead: number): Line | undefined {
    this.furthest = Math.max(this.furthest, ahead);
    const line = this.lines.at(this.index + ahead);
    if (!line) this.needsMoreInput ||= !this.hasEnded && !this.#isFull();
    return line && this.#canHold(line) ? line : undefined;
  }

  rest(): ReturnType<Lookahead["rest"]> {
    const isCut = this.#isFull();
    this.needsMoreInput ||= !this.hasEnded && !isCut;
    const lines = this.needsMoreInput ? [] : this.lines.slice(this.index);
    return { lines: lines.filter((line) => this.#canHold(line)), isCut };
  }

  #canHold({ offset, text, isTooLong }: Line): boolean {
    return !isTooLong && offset + text.length - this.first.offset <= MAX_PIECE_LENGTH;
  }

  #isFull(): boolean {
    return !this.#canHold(this.lines[this.lines.length - 1]);
  }
}

/** Scans a stream of text. At each line, the first recogniser that matches consumes its lines. */
export class Scanner {
  readonly #splitter: LineSplitter;
  /** For each recogniser, the next line number to try it on. */
  readonly #nextLineToTry: number[];
  #waiting: Line[] = [];
  #phase: "start" | "body" | "halted";

  /** For a nested text, `within` is the number of its first line. */
  constructor(
    private readonly recognisers: readonly Recogniser[],
    within?: number,
  ) {
    this.#splitter = new LineSplitter(within ?? 1);
    this.#nextLineToTry = recognisers.map(() => 0);
    this.#phase = within === undefined ? "start" : "body";
  }

  feed(text: string): Finding[] {
    const found: Finding[][] = [];
    for (let at = 0; at < text.length && this.#phase !== "halted"; at += SLICE)
      found.push(this.#scan(this.#splitter.feed(text.slice(at, at + SLICE)), false));
    return found.flat();
  }

  end(): Finding[] {
    return this.#phase === "halted" ? [] : this.#scan(this.#splitter.end(), true);
  }

  readonly #findWithin = (text: string, firstNumber = 1): Finding[] => {
    const scanner = new Scanner(this.recognisers, firstNumber);
    return [...scanner.feed(text), ...scanner.end()];
  };

  #scan(arrived: readonly Line[], hasEnded: boolean): Finding[] {
    const lines = this.#waiting;
    for (const line of arrived) lines.push(line);
    // Nothing is read past a line that is too long.
    const isLast = hasEnded || arrived.some(({ isTooLong }) => isTooLong);
    const found: Finding[] = [];
    let index = 0;
    while (index < lines.length) {
      const cursor = new Cursor(lines, index, isLast, this.#phase === "start", this.#findWithin);
      const match = this.#matchAt(cursor);
      if (cursor.needsMoreInput) break;
      for (const finding of match.findings) found.push(finding);
      index += match.length;
      if (!match.keepsStart) this.#phase = index === Infinity ? "halted" : "body";
    }
    if (index > 0) this.#waiting = lines.slice(index);
    return found;
  }

  #matchAt(cursor: Cursor): Match {
    const { number, isTooLong } = cursor.first;
    if (isTooLong) return { length: Infinity, findings: [{ line: number, error: say(TOO_LONG) }] };
    for (let index = 0; index < this.recognisers.length; index++) {
      if (number < this.#nextLineToTry[index]) continue;
      cursor.furthest = 0;
      const match = this.recognisers[index](cursor);
      if (cursor.needsMoreInput) break;
      if (match) return match;
      this.#nextLineToTry[index] = number + cursor.furthest;
    }
    return SKIP_LINE;
  }
}
