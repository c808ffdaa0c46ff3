import { conflictsOf } from "../../candidates";
import { isCandidateCell, readCandidates } from "../candidate-cells";
import { isRagged } from "../cells";
import type { Ahead, Match } from "../recogniser";
import { gridsOfRows, isRule, labelled, SHORTEST_ROW } from "../word-rows";
import { POSITION_LINK } from "./links";

const LONGEST_LINE = 2000;
const MOST_LINES = 100;
const BRACKETED = /[[{(][\d, ]{1,27}[\]})]/g;

const BETWEEN_WORDS = /[\s|!;]+/;
/** A comma within brackets parts a cell's candidates, and not two cells. */
const BETWEEN_FIELDS = /[\s|!;]+|,(?![\d,]{0,17}[\]})] )/;

/** Without the bars, and the signs that forums set beside a cell. */
function wordsIn(text: string): string[] {
  // `{3, 6}` is one cell, and `[36 356 8]` is three.
  const closed = text.replace(BRACKETED, (list) =>
    /\d \d{2}|\d{2} \d/.test(list) ? list : ` ${list.replaceAll(" ", "")} `,
  );
  const isCommaSeparated = /, |,$/.test(closed) || !/\s/.test(closed.trim());
  return closed
    .split(isCommaSeparated ? BETWEEN_FIELDS : BETWEEN_WORDS)
    .filter((word) => /[\dA-J]|^(?:\.|\{\}|[a-j])$/.test(word));
}

function rowOf(text: string): ReturnType<typeof labelled> {
  const hasList = /[1-9u]{2}|[1-9],[1-9]/.test(text);
  const isMostlyBlank = text.split(/[.0]/, 6).length > 5;
  if (text.length < SHORTEST_ROW || (isMostlyBlank && !hasList)) return null;
  const words = wordsIn(text);
  // A remark or a chain's letter may follow the frame.
  const row = labelled(words) ?? labelled(wordsIn(text.slice(0, text.lastIndexOf("|") + 1)));
  return row?.cells.every(isCandidateCell) ? row : null;
}

/** "Copy this position" puts a link under its grid, which holds the same and more. */
const isFollowedByLink = (ahead: Ahead, length: number): boolean =>
  [0, 1, 2].some((index) => (ahead.at(length + index)?.text.search(POSITION_LINK) ?? -1) >= 0);

/** Nine rows of candidates, as HoDoKu, SudokuWiki, SudoCue and forums write them. */
export function candidateGrid(ahead: Ahead): Match | null {
  const found = gridsOfRows(ahead, rowOf);
  if (!found) return null;
  const findings = found.grids.map((rows) =>
    readCandidates(
      rows.flatMap(({ cells }) => cells),
      rows[0].line,
    ),
  );
  if (!findings.every((finding) => finding !== null)) return null;
  return { length: found.length, findings: isFollowedByLink(ahead, found.length) ? [] : findings };
}

/** 729 characters: nine places for each cell, each with its digit or a blank. */
function slotsIn(text: string): string[] | null {
  const slots =
    text.length < 729
      ? null
      : /(?<![\d.])(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}(?![\d.])/.exec(text);
  return slots?.[0].match(/.{9}/g) ?? null;
}

/** A candidate grid on one line, or wrapped so that its lines are no longer its rows. */
export function candidateLine(ahead: Ahead): Match | null {
  const { text, number } = ahead.first;
  if (text.length > LONGEST_LINE || !/\d|---/.test(text)) return null;
  const slots = slotsIn(text);
  const inSlots = slots && readCandidates(slots, number);
  if (inSlots) return { length: 1, findings: [inSlots] };

  const words: string[] = [];
  const counts: number[] = [];
  for (let index = 0; index < MOST_LINES && words.length < 81; index++) {
    const line = ahead.at(index);
    if (!line || line.text.length > LONGEST_LINE) break;
    const more = wordsIn(line.text);
    if (more.length > 0 ? !more.every(isCandidateCell) : !isRule(line.text)) break;
    words.push(...more);
    if (more.length > 0) counts.push(more.length);
    const finding = words.length === 81 && !isRagged(counts) && readCandidates(words, number);
    // A mere count of words proves little.
    if (finding && conflictsOf(finding.grid).length === 0)
      return { length: index + 1, findings: [finding] };
  }
  return null;
}
