import { conflictsOf } from "../../candidates";
import { BLANKS, isRagged, type PuzzleReading, readCells } from "../cells";
import type { Lookahead, Match } from "../recogniser";

const MAX_LINE_LENGTH = 1000;
const MAX_LINES = 400;
/** Enough for a puzzle, a number in its title and a frame with dotted corners. */
const MAX_CELLS = 120;
/** Fewer cells than this after words are a title's number. */
const MIN_AFTER_WORDS = 3;

/** Borders, quotes, and the line continuation characters of mail and shells. */
const FRAME = String.raw`\s|+=!/\\"'\x60,;:\u2500-\u257f`;
const FRAMING = new RegExp(`[${FRAME}]`, "g");
const WORDING = new RegExp(`[^1-9${BLANKS}${FRAME}]+`);
/** The end of the word before a puzzle, as in "Sudoku 12: " or "box ". */
const END_OF_WORD = /^(?:\s?[x\d]{0,4}[.:,?]\s|x{1,2}\s)/;

/** Several ways to remove a frame, because a dash can be a border or a blank. */
const FRAME_REMOVERS: readonly ((text: string) => string)[] = [
  (text) => (/[.0]/.test(text) ? text.replace(/[-*–—]/g, "") : text),
  (text) => text.replace(/\S+/g, (word) => (word.includes("--") && !/\d/.test(word) ? "" : word)),
  (text) => text.replace(/\S+/g, (word) => (/\+-|-\+/.test(word) ? "" : word)),
  // Where zeros are the blanks, a dot ends the sentence.
  (text) => (text.includes("0") ? text.replaceAll(".", "") : text),
];

/** The part of a line that may be cells. */
interface Part {
  readonly text: string;
  /** How many cells it has, not counting dashes. */
  readonly count: number;
  readonly hasWords: boolean;
}

const partOf = (text: string, hasWords: boolean): Part => ({
  text,
  count: text.replace(FRAMING, "").replace(/[-*–—]/g, "").length,
  hasWords,
});

/** Words may come before the first line's cells, and after the last one's. */
function* partsAhead(ahead: Lookahead): Generator<Part, void, void> {
  for (let index = 0; index < MAX_LINES; index++) {
    const line = ahead.at(index)?.text;
    if (line === undefined || line.length > MAX_LINE_LENGTH || line.trim() === "") return;
    if (index > 0 && /[\d.]{81}/.test(line)) return;
    const pieces = line.replace(/\\[nr]/g, " ").split(WORDING);
    if (pieces.length === 1) yield partOf(pieces[0], false);
    else if (index > 0) return yield partOf(pieces[0].replace(/(?<=\d["']+)\.$/, ""), true);
    else {
      const whole = pieces.find(({ length }) => length >= 81);
      const part = partOf((whole ?? pieces[pieces.length - 1]).replace(END_OF_WORD, ""), true);
      if (part.count < MIN_AFTER_WORDS && !part.text.includes("--")) return;
      yield part;
    }
  }
}

/** A count of 81 is weak evidence, so also require one kind of blank and no conflicts. */
function gridIn(parts: readonly Part[], firstLine: number): PuzzleReading | null {
  const line = firstLine + parts.findIndex(({ text, count }) => count > 0 || /^-{1,8}$/.test(text));
  const text = parts.map((part) => part.text).join("");
  for (const unframe of text.length < 81 ? [] : FRAME_REMOVERS) {
    const cells = unframe(text).replace(FRAMING, "");
    if (cells.length !== 81) continue;
    const blanks = cells.replace(/[1-9]/g, "");
    const reading = readCells(Array.from(cells), line);
    const isPlain = blanks.length <= 71 && new Set(blanks).size <= 1;
    if (isPlain && "grid" in reading && conflictsOf(reading.grid).length === 0) return reading;
  }
  return null;
}

/** Whether lines are mostly of nine cells, and so a grid's rows rather than a wrapped line. */
function areRows(parts: readonly Part[]): boolean {
  const counts = parts.map(({ count }) => count).filter((count) => count > 0);
  const isAmongWords = parts.some(({ hasWords }) => hasWords) && counts.length === 9;
  return (
    isRagged(counts) ||
    (!isAmongWords &&
      counts.length > 7 &&
      counts.length < 12 &&
      counts.filter((count) => count === 9).length > 6)
  );
}

/** A puzzle with arbitrary line breaks, such as a line wrapped by mail or rows joined by a web page. */
export function wrapped(ahead: Lookahead): Match | null {
  const { text, number } = ahead.first;
  // Spaces for blanks don't survive wrapping.
  if (/^[1-9 ]+$/.test(text) && (text.length === 81 || text.includes("  "))) return null;
  if (/^[\d.]{9}$/.test(text)) return null;
  const parts: Part[] = [];
  let found: PuzzleReading | null = null;
  let [total, hasDashes] = [0, false];
  for (const part of partsAhead(ahead)) {
    // A title may follow, and have a number in it.
    if (found && (part.hasWords || part.count === 0)) break;
    const isShort = parts.length === 0 || part.text.length < parts[parts.length - 1].text.length;
    parts.push(part);
    total += part.count;
    hasDashes ||= /[-*–—]/.test(part.text);
    const mayBeWhole = total >= 81 || (hasDashes && !/[.0]/.test(part.text) && total >= 10);
    found = mayBeWhole ? gridIn(parts, number) : null;
    // The first line may have been a date or a number.
    if (
      !found &&
      total > 81 &&
      parts.length > 2 &&
      parts[0].count < 12 &&
      parts[0].text.length !== parts[1].text.length
    )
      found = gridIn(parts.slice(1), number + 1);
    // A short line ends a wrapped one, though another may follow at once.
    if ((found && isShort) || total > MAX_CELLS) break;
  }
  return found && !areRows(parts) ? { length: parts.length, findings: [found] } : null;
}
