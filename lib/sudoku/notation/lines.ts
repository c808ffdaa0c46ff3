import { phrase } from "../../words/words";
import { cleanLine } from "./clean";

/** The most text that is buffered: one line or one JSON document. A file of lines can be any size. */
export const MAX_PIECE_LENGTH = 4 * 1024 * 1024;
export const TOO_LONG = phrase(
  "A line or a JSON document can be at most {millions} million characters long.",
  { millions: MAX_PIECE_LENGTH / 1024 / 1024 },
);

export interface Line {
  readonly number: number;
  readonly text: string;
  /** The name in the last heading such as `[Puzzle]`, on this line or above it. */
  readonly section: string;
  /** How many characters came before it. */
  readonly offset: number;
  /** The line is over the limit, and its text was dropped. */
  readonly isTooLong: boolean;
}

export const HEADING = /^\s*\[([a-z ]{3,30})\]\s*$/i;
const LINE_END = /\r\n|[\n\r\u2028\u2029\f]/;

/** Splits a stream of text into cleaned, numbered lines. */
export class LineSplitter {
  /** The line that has not ended yet. */
  #partial = "";
  /** A chunk may end between the CR and the LF of a Windows line ending. */
  #isAfterReturn = false;
  #last: Line;

  constructor(firstNumber: number) {
    this.#last = { number: firstNumber - 1, text: "", section: "", offset: -1, isTooLong: false };
  }

  feed(piece: string): Line[] {
    const texts = (this.#isAfterReturn ? piece.replace(/^\n/, "") : piece).split(LINE_END);
    this.#isAfterReturn = piece.endsWith("\r");
    texts[0] = this.#partial + texts[0];
    this.#partial = texts.pop() ?? "";
    const lines = texts.map((text) => this.#next(text));
    return this.#partial.length > MAX_PIECE_LENGTH ? [...lines, ...this.end()] : lines;
  }

  end(): Line[] {
    const text = this.#partial;
    this.#partial = "";
    return text === "" ? [] : [this.#next(text)];
  }

  #next(raw: string): Line {
    const isTooLong = raw.length > MAX_PIECE_LENGTH;
    const text = isTooLong || raw === "" ? "" : cleanLine(raw);
    const last = this.#last;
    this.#last = {
      number: last.number + 1,
      text,
      section: HEADING.exec(text)?.[1] ?? last.section,
      offset: last.offset + last.text.length + 1,
      isTooLong,
    };
    return this.#last;
  }
}
