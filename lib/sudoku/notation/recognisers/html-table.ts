import { attribute, decodeEntities, tagsIn } from "../markup";
import type { Ahead, Finding, Match } from "../recogniser";
import { readTable } from "../table";

const MOST_LINES = 5000;
const MOST_CHARACTERS = 1_000_000;
/** A table that is wider or longer is not searched. */
const LARGEST = { rows: 200, columns: 100 };

const valueOf = attribute("value");
const typeOf = attribute("type");

interface HtmlTable {
  readonly rows: string[][];
  readonly inner: HtmlTable[];
  /** Where it begins in the markup. */
  readonly index: number;
}

/** Closing tags of rows and cells may be left out, so only opening ones count. */
function tablesIn(markup: string): HtmlTable[] {
  const [all, open]: HtmlTable[][] = [[], []];
  for (const tag of tagsIn(markup)) {
    const { name, index } = tag;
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
    const value = name === "input" && typeOf(tag) !== "hidden" ? (valueOf(tag) ?? "") : "";
    if (row.length > 0) row[row.length - 1] += decodeEntities(value + tag.text).trim();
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
function tableLines(ahead: Ahead): string[] {
  const texts: string[] = [];
  let [depth, characters] = [/<table/i.test(ahead.first.text) ? 0 : 1, 0];
  do {
    const text = ahead.at(texts.length)?.text;
    if (text === undefined || (characters += text.length) > MOST_CHARACTERS) break;
    texts.push(text);
    for (const [tag] of text.matchAll(/<\/?table\b/gi)) depth += tag.startsWith("</") ? -1 : 1;
  } while (depth > 0 && texts.length < MOST_LINES);
  return texts;
}

/** A web page's table, whose digits may be text or the values of inputs. */
export function htmlTable(ahead: Ahead): Match | null {
  if (!/<(?:table|tr)\b/i.test(ahead.first.text)) return null;
  const texts = tableLines(ahead);
  const markup = texts.join("\n");
  let [line, counted] = [ahead.first.number, 0];
  const findings = tablesIn(markup).flatMap((table): Finding[] => {
    line += markup.slice(counted, table.index).split("\n").length - 1;
    counted = table.index;
    const rows = rowsOf(table).filter(({ length }) => length > 0);
    if (
      rows.length < 4 ||
      rows.length > LARGEST.rows ||
      rows.some(({ length }) => length > LARGEST.columns)
    )
      return [];
    const { readings, isComplete } = readTable(rows, () => line);
    // A row that has lost a cell is shifted. Short rows are titles, and a header may lack its corner.
    const body = rows.filter(({ length }) => length > 3).slice(rows.length > 9 ? 1 : 0);
    if (isComplete && body.every(({ length }) => length === body[0].length)) return readings;
    // Its cells may be candidates, or it may be nearly a grid.
    const isGridLike = rows.every(
      (row) => row.length > 6 && row.every(({ length }) => length < 10),
    );
    const text = rows.map((row) => row.map((cell) => cell || ".").join(" ")).join("\n");
    return isGridLike ? ahead.findWithin(text).map((finding) => ({ ...finding, line })) : [];
  });
  return findings.length > 0 ? { length: texts.length, findings } : null;
}
