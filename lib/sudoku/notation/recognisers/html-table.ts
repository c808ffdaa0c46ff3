import { parseTags } from "../markup";
import type { Lookahead, Finding, Match } from "../recogniser";
import { readTable } from "../table";

const MAX_LINES = 5000;
const MAX_CHARACTERS = 1_000_000;
/** A table that is wider or longer is not searched. */
const MAX_SIZE = { rows: 200, columns: 100 };

interface HtmlTable {
  readonly rows: string[][];
  readonly inner: HtmlTable[];
  /** Where it begins in the markup. */
  readonly index: number;
}

/** Rows and cells may have no closing tag, so only opening tags are used. */
function tablesIn(markup: string): HtmlTable[] {
  const [all, open]: HtmlTable[][] = [[], []];
  for (const { name, attributes, text, index } of parseTags(markup, "html")) {
    if (name === "table" || (name === "tr" && open.length === 0)) {
      const table = { rows: [], inner: [], index };
      open.at(-1)?.inner.push(table);
      open.push(table);
      all.push(table);
    } else if (name === "/table") open.pop();
    else if (name === "caption" || name === "script" || name === "style") continue;
    if (name === "tr") open.at(-1)?.rows.push([]);
    const row = open.at(-1)?.rows.at(-1);
    if (!row) continue;
    if (name === "td" || name === "th") row.push("");
    const value = name === "input" && attributes.type !== "hidden" ? (attributes.value ?? "") : "";
    if (row.length > 0) row[row.length - 1] += (value + text).trim();
  }
  return all;
}

/** Some pages make each box a table of its own. */
function rowsOf({ rows, inner }: HtmlTable): string[][] {
  const isBox = (box: HtmlTable): boolean =>
    box.rows.length === 3 && box.rows.every(({ length }) => length === 3);
  if (inner.length !== 9 || !inner.every(isBox)) return rows;
  return Array.from({ length: 9 }, (_, row) =>
    inner.slice(row - (row % 3), row - (row % 3) + 3).flatMap((box) => box.rows[row % 3]),
  );
}

/** The lines up to the one that closes the table. */
function tableLines(ahead: Lookahead): string[] {
  const texts: string[] = [];
  let [depth, characters] = [/<table/i.test(ahead.first.text) ? 0 : 1, 0];
  do {
    const text = ahead.at(texts.length)?.text;
    if (text === undefined || (characters += text.length) > MAX_CHARACTERS) break;
    texts.push(text);
    for (const [tag] of text.matchAll(/<\/?table\b/gi)) depth += tag.startsWith("</") ? -1 : 1;
  } while (depth > 0 && texts.length < MAX_LINES);
  return texts;
}

/** A web page's table, whose digits may be text or the values of inputs. */
export function htmlTable(ahead: Lookahead): Match | null {
  const start = ahead.first.text.search(/<(?:table|tr)\b/i);
  if (start === -1) return null;
  const texts = tableLines(ahead);
  // Start at the table, since the tokenizer would skip one inside a script or a textarea.
  const markup = texts.join("\n").slice(start);
  let [line, counted] = [ahead.first.number, 0];
  const findings = tablesIn(markup).flatMap((table): Finding[] => {
    line += markup.slice(counted, table.index).split("\n").length - 1;
    counted = table.index;
    const rows = rowsOf(table).filter(({ length }) => length > 0);
    if (
      rows.length < 4 ||
      rows.length > MAX_SIZE.rows ||
      rows.some(({ length }) => length > MAX_SIZE.columns)
    )
      return [];
    const { readings, isComplete } = readTable(rows, () => line);
    // A missing cell would shift its row. Short rows are titles, and a header may have no corner
    // cell.
    const body = rows.filter(({ length }) => length > 3).slice(rows.length > 9 ? 1 : 0);
    if (isComplete && body.every(({ length }) => length === body[0].length)) return readings;
    // Read it as text: it may hold candidates, or be a grid with an error to report.
    const isGridLike = rows.every(
      (row) => row.length > 6 && row.every(({ length }) => length < 10),
    );
    const text = rows.map((row) => row.map((cell) => cell || ".").join(" ")).join("\n");
    return isGridLike ? ahead.findWithin(text).map((finding) => ({ ...finding, line })) : [];
  });
  return findings.length > 0 ? { length: texts.length, findings } : null;
}
