import { type Line, LineCutter, MAX_PIECE_LENGTH, TOO_LONG } from "./lines";
import type { Ahead, Finding, Match, Recogniser } from "./recogniser";

/** Text is cut into lines this much at a time, however much is fed at once. */
const SLICE = 64 * 1024;
const PASSED_OVER: Match = { length: 1, findings: [] };

/** One place in the lines that have arrived. It notes how far a recogniser looks. */
class Place implements Ahead {
  readonly first: Line;
  furthest = 0;
  /** A recogniser asked for a line that is yet to arrive, so its answer is void. */
  isStarved = false;

  constructor(
    private readonly lines: readonly Line[],
    private readonly index: number,
    private readonly hasEnded: boolean,
    readonly isAtStart: boolean,
    readonly findWithin: Ahead["findWithin"],
  ) {
    this.first = lines[index];
  }

  at(ahead: number): Line | undefined {
    this.furthest = Math.max(this.furthest, ahead);
    const line = this.lines.at(this.index + ahead);
    if (!line) this.isStarved ||= !this.hasEnded && !this.#isFull();
    return line && this.#canHold(line) ? line : undefined;
  }

  rest(): ReturnType<Ahead["rest"]> {
    const isCut = this.#isFull();
    this.isStarved ||= !this.hasEnded && !isCut;
    const lines = this.isStarved ? [] : this.lines.slice(this.index);
    return { lines: lines.filter((line) => this.#canHold(line)), isCut };
  }

  #canHold({ offset, text, isTooLong }: Line): boolean {
    return !isTooLong && offset + text.length - this.first.offset <= MAX_PIECE_LENGTH;
  }

  #isFull(): boolean {
    return !this.#canHold(this.lines[this.lines.length - 1]);
  }
}

/** Goes down a text that is fed to it in pieces. At each line, the first recogniser to match takes its lines. */
export class Scanner {
  readonly #cutter: LineCutter;
  /** For each recogniser, the first line that it has not declined. */
  readonly #askFrom: number[];
  #waiting: Line[] = [];
  #phase: "start" | "body" | "halted";

  /** A text within another is given the number of its first line. */
  constructor(
    private readonly recognisers: readonly Recogniser[],
    within?: number,
  ) {
    this.#cutter = new LineCutter(within ?? 1);
    this.#askFrom = recognisers.map(() => 0);
    this.#phase = within === undefined ? "start" : "body";
  }

  feed(text: string): Finding[] {
    const found: Finding[][] = [];
    for (let at = 0; at < text.length && this.#phase !== "halted"; at += SLICE)
      found.push(this.#scan(this.#cutter.feed(text.slice(at, at + SLICE)), false));
    return found.flat();
  }

  end(): Finding[] {
    return this.#phase === "halted" ? [] : this.#scan(this.#cutter.end(), true);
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
      const place = new Place(lines, index, isLast, this.#phase === "start", this.#findWithin);
      const match = this.#matchAt(place);
      if (place.isStarved) break;
      for (const finding of match.findings) found.push(finding);
      index += match.length;
      if (!match.keepsStart) this.#phase = index === Infinity ? "halted" : "body";
    }
    if (index > 0) this.#waiting = lines.slice(index);
    return found;
  }

  #matchAt(place: Place): Match {
    const { number, isTooLong } = place.first;
    if (isTooLong) return { length: Infinity, findings: [{ line: number, error: TOO_LONG }] };
    for (let index = 0; index < this.recognisers.length; index++) {
      if (number < this.#askFrom[index]) continue;
      place.furthest = 0;
      const match = this.recognisers[index](place);
      if (place.isStarved) break;
      if (match) return match;
      this.#askFrom[index] = number + place.furthest;
    }
    return PASSED_OVER;
  }
}
