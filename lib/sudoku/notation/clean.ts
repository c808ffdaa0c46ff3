import { decodeEntities } from "./markup";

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
        .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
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

/** A line as its writer meant it, without what mail, forums and web pages put around it. */
export function cleanLine(line: string): string {
  const text = plainText(line);
  return /[<>[&]/.test(text) ? withoutStyling(text).replace(QUOTING, "") : text;
}
