/** What a spreadsheet would take for a formula, a number, a date or a truth value, quoted or not. */
const NOT_TEXT =
  /^[\s=+\-@.,(%#\p{Nd}\p{Sc}＝＋－＠]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s./-]*\d/iu;

function fieldOf(value: string | number | null): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${NOT_TEXT.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/**
 * Text stays text. Users' words belong in the first column, where their quotes hold even in a spreadsheet
 * that splits at semicolons. The byte order mark tells Excel that this is UTF-8.
 */
export const toCsv = (rows: readonly (readonly (string | number | null)[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(fieldOf).join(",")}\r\n`).join("")}`;
