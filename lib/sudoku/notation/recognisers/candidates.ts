import { conflictsOf } from "../../candidates";
import { isCandidateCell, readCandidates } from "../candidate-cells";
import { isRagged } from "../cells";
import type { Lookahead, Match } from "../recogniser";
import { readWordGrids, isBorder, splitLabel, MIN_ROW_LENGTH } from "../word-rows";
import { POSITION_LINK } from "./seedoku-links";

const MAX_LINE_LENGTH = 2000;
const MAX_LINES = 100;
const BRACKETED = /[[{(][\d, ]{1,27}[\]})]/g;

const BETWEEN_WORDS = /[\s|!;]+/;
/** A comma inside brackets separates candidates, not cells. */
const BETWEEN_FIELDS = /[\s|!;]+|,(?![\d,]{0,17}[\]})] )/;

/** Splits a line into words, dropping bars and annotation symbols. */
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

function rowOf(text: string): ReturnType<typeof splitLabel> {
  const hasList = /[1-9u]{2}|[1-9],[1-9]/.test(text);
  const isMostlyBlank = text.split(/[.0]/, 6).length > 5;
  if (text.length < MIN_ROW_LENGTH || (isMostlyBlank && !hasList)) return null;
  const words = wordsIn(text);
  // A comment or an annotation may follow the last bar.
  const row = splitLabel(words) ?? splitLabel(wordsIn(text.slice(0, text.lastIndexOf("|") + 1)));
  return row?.cells.every(isCandidateCell) ? row : null;
}

/** "Copy this position" puts a link under its grid, which holds the same and more. */
const isFollowedByLink = (ahead: Lookahead, length: number): boolean =>
  [0, 1, 2].some((index) => (ahead.at(length + index)?.text.search(POSITION_LINK) ?? -1) >= 0);

/** Nine rows of candidates, as HoDoKu, SudokuWiki, SudoCue and forums write them. */
export function candidateGrid(ahead: Lookahead): Match | null {
  const found = readWordGrids(ahead, rowOf);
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
export function candidateLine(ahead: Lookahead): Match | null {
  const { text, number } = ahead.first;
  if (text.length > MAX_LINE_LENGTH || !/\d|---/.test(text)) return null;
  const slots = slotsIn(text);
  const inSlots = slots && readCandidates(slots, number);
  if (inSlots) return { length: 1, findings: [inSlots] };

  const words: string[] = [];
  const counts: number[] = [];
  for (let index = 0; index < MAX_LINES && words.length < 81; index++) {
    const line = ahead.at(index);
    if (!line || line.text.length > MAX_LINE_LENGTH) break;
    const more = wordsIn(line.text);
    if (more.length > 0 ? !more.every(isCandidateCell) : !isBorder(line.text)) break;
    words.push(...more);
    if (more.length > 0) counts.push(more.length);
    const finding = words.length === 81 && !isRagged(counts) && readCandidates(words, number);
    // 81 words could be anything, so also require no conflicts.
    if (finding && conflictsOf(finding.grid).length === 0)
      return { length: index + 1, findings: [finding] };
  }
  return null;
}
