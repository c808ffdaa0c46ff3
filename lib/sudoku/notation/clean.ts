import { decodeEntities } from "./markup";

const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = "〇一二三四五六七八九";

/** Unicode keeps each script's ten digits together, from its zero up. */
function valueOf(digit: string): string {
  if (HAN_DIGITS.includes(digit)) return String(HAN_DIGITS.indexOf(digit));
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** Undoes what keyboards, phones and word processors do to text: `…` is three dots again. */
const plainText = (line: string): string =>
  /^[ -~\t]*$/.test(line)
    ? line
    : line
        // Some Node releases read Windows-1252's punctuation as these control characters.
        .replace(/[\u0085\u0095-\u0097]/g, (control) => (control === "\u0085" ? "..." : "."))
        // Marks are no part of a puzzle, and a long run of them takes quadratic time to normalise.
        .replace(/[\p{M}\uff9e\uff9f]/gu, "")
        .normalize("NFKC")
        .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
        .replace(/(?!\d)[\p{Nd}〇一二三四五六七八九]/gu, valueOf)
        .replace(/[\u2502\u2503\u2551\u2506\u250a¦]/g, "|");

/** Tags that only style text. One that is long enough to hold a puzzle in an attribute stays. */
const STYLING =
  /<\/?(?:pre|code|tt|span|font|b|i|em|strong|blockquote)(?: [^<>]{0,59})?>|\[\/?(?:code|pre|quote|b|color|font|size)(?:=[^[\]]{0,40})?\]/gi;
const BREAKS = /<\/?(?:br|p|div)(?:[ /][^<>]{0,59})?>/gi;
const QUOTING = /^ {0,3}>(?: {0,2}>){0,20} ?(?=.*[^\s>])/;

function withoutStyling(line: string): string {
  const bare = line.replace(STYLING, "").replace(BREAKS, " ");
  // A forum's `[code]` on a line of its own still ends a section, and a line of tags is no gap.
  return bare.trim() === "" ? line : decodeEntities(bare).replaceAll("\u00a0", " ");
}

/** Stars and underscores are blanks too, so they count as emphasis only around a lone digit, or where dots are the blanks. */
function withoutEmphasis(line: string): string {
  const isDottedRow = line.length < 60 && /\..*\./.test(line);
  const emphasis = isDottedRow ? /(\*\*?|__)(\d)\1/g : /(?<![^\s|])(\*\*|__)(\d)\1(?![^\s|])/g;
  return line.replace(emphasis, "$2");
}

/** A line of a framed grid, with words set apart on either side of it. Words with a bar in them are part of the grid. */
const FRAMED =
  /^(?:([^\s|][^|]{0,58}?)\s{2,}|\s*)([|+\u250c-\u256c][^\p{L}]{9,120}[|+\u250c-\u256c])(?:\s{2,}([^\s|][^|]{0,58}))?\s*$/u;
const LONGEST_FRAMED = 250;

function withoutTextBeside(line: string): string {
  const [, left = "", frame = "", right = ""] = FRAMED.exec(line) ?? [];
  const areWords = [left, right].every((side) => side === "" || /(?![xX])\p{L}/u.test(side));
  return areWords && left + right !== "" ? frame : line;
}

/** A line as its writer meant it, without what mail, forums and web pages put around it. */
export function cleanLine(line: string): string {
  let text = plainText(line);
  if (/[<>[&]/.test(text)) text = withoutStyling(text).replace(QUOTING, "");
  if (/[*_]\d[*_]/.test(text)) text = withoutEmphasis(text);
  return text.length <= LONGEST_FRAMED && /[|+\u250c-\u256c]/.test(text) && /\p{L}/u.test(text)
    ? withoutTextBeside(text)
    : text;
}
