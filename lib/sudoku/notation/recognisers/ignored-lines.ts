import type { Line } from "../lines";
import type { Lookahead, Match } from "../recogniser";

const COMMENT = /^\s*(?:#(?!\d+[\s:.)]|[\d#]{8})|\/\/|%|<!--)/;
const NOT_THE_PUZZLE = /state|solution|pencil|candidates|colou?r/i;
const SKIPPED: Match = { length: 1, findings: [], keepsStart: true };

const isOtherSection = (section: string): boolean => section !== "" && NOT_THE_PUZZLE.test(section);

/** A comment, or a line in a section such as `[Solution]`. */
export const isIgnored = ({ text, section }: Line): boolean =>
  COMMENT.test(text) || isOtherSection(section);

/** Skips comments, ignored sections, empty lines and Markdown fences. */
export function ignoredLine({ first }: Lookahead): Match | null {
  const { text, section } = first;
  if (text === "" || COMMENT.test(text) || /^```\w*$/.test(text)) return SKIPPED;
  // Nine spaces may be a row, and so may tabs.
  if (text.length > 9 && /^ +$/.test(text) && text.length !== 81) return SKIPPED;
  return isOtherSection(section) ? { length: 1, findings: [] } : null;
}
