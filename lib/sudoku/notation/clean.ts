const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = "〇一二三四五六七八九";

/** Converts a digit of any script to ASCII. Unicode stores each script's digits in order, from zero. */
function valueOf(digit: string): string {
  if (HAN_DIGITS.includes(digit)) return String(HAN_DIGITS.indexOf(digit));
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** Normalises typographic characters, such as `…` to three dots. */
const plainText = (line: string): string =>
  /^[ -~\t]*$/.test(line)
    ? line
    : line
        // Some Node releases read Windows-1252's punctuation as these control characters.
        .replace(/[\u0085\u0095-\u0097]/g, (control) => (control === "\u0085" ? "..." : "."))
        // Drop combining marks first: a long run of them takes quadratic time to normalise.
        .replace(/[\p{M}\uff9e\uff9f]/gu, "")
        .normalize("NFKC")
        .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
        .replace(/(?!\d)[\p{Nd}〇一二三四五六七八九]/gu, valueOf)
        .replace(/[\u2502\u2503\u2551\u2506\u250a¦]/g, "|");

/** HTML and BBCode styling tags. A tag long enough to hold a puzzle in an attribute is not matched. */
const STYLING =
  /<\/?(?:pre|code|tt|span|font|b|i|em|strong|blockquote)(?: [^<>]{0,59})?>|\[\/?(?:code|pre|quote|b|color|font|size)(?:=[^[\]]{0,40})?\]/gi;
const BREAKS = /<\/?(?:br|p|div)(?:[ /][^<>]{0,59})?>/gi;
const QUOTING = /^ {0,3}>(?: {0,2}>){0,20} ?(?=.*[^\s>])/;

/** The entities that matter in a pasted line, as ASCII. An HTML decoder would also change `&copy=1` in a link. */
// prettier-ignore
const ENTITIES: Readonly<Partial<Record<string, string>>> = {
  nbsp: " ", ensp: " ", emsp: " ", thinsp: " ",
  middot: ".", bull: ".", hellip: "...", ndash: "-", mdash: "-",
  gt: ">", quot: '"', apos: "'", amp: "&",
};

/** An entity for `<` is left as it is, so that text never becomes a tag. */
const decodeEntities = (text: string): string =>
  text.replace(
    /&(?:([a-z]{2,6})|#(x[\da-f]{1,4}|\d{1,4}));/gi,
    (whole, name?: string, code?: string) => {
      const character = name ? ENTITIES[name] : String.fromCharCode(Number(`0${code ?? ""}`));
      return character === undefined || character === "<" ? whole : character.replace(/\s/, " ");
    },
  );

function withoutStyling(line: string): string {
  const bare = line.replace(STYLING, "").replace(BREAKS, " ");
  // Keep a line that has only tags: `[code]` ends a section, and such a line is not an empty line.
  return bare.trim() === "" ? line : decodeEntities(bare).replaceAll("\u00a0", " ");
}

/**
 * Removes Markdown emphasis. `*` and `_` can also be blanks, so they are removed only around a
 * single digit, or in a row whose blanks are dots.
 */
function withoutEmphasis(line: string): string {
  const isDottedRow = line.length < 60 && /\..*\./.test(line);
  const emphasis = isDottedRow ? /(\*\*?|__)(\d)\1/g : /(?<![^\s|])(\*\*|__)(\d)\1(?![^\s|])/g;
  return line.replace(emphasis, "$2");
}

/** A line of a framed grid, with words set apart on either side of it. Words with a bar in them are part of the grid. */
const FRAMED =
  /^(?:([^\s|][^|]{0,58}?)\s{2,}|\s*)([|+\u250c-\u256c][^\p{L}]{9,120}[|+\u250c-\u256c])(?:\s{2,}([^\s|][^|]{0,58}))?\s*$/u;
const MAX_FRAMED_LENGTH = 250;

function withoutTextBeside(line: string): string {
  const [, left = "", frame = "", right = ""] = FRAMED.exec(line) ?? [];
  const areWords = [left, right].every((side) => side === "" || /(?![xX])\p{L}/u.test(side));
  return areWords && left + right !== "" ? frame : line;
}

/** Removes the quoting, styling and side text that mail, forums and web pages add to a line. */
export function cleanLine(line: string): string {
  let text = plainText(line);
  if (/[<>[&]/.test(text)) text = withoutStyling(text).replace(QUOTING, "");
  if (/[*_]\d[*_]/.test(text)) text = withoutEmphasis(text);
  return text.length <= MAX_FRAMED_LENGTH && /[|+\u250c-\u256c]/.test(text) && /\p{L}/u.test(text)
    ? withoutTextBeside(text)
    : text;
}
