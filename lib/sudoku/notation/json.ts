import { readCells, type Reading, readRows } from "./cells";

const MAX_JSON_DEPTH = 32;

/** What stands beside a puzzle under these names is not a puzzle. */
const BESIDE = /solution|solved|answer|state|progress|candidates|notes|marks/i;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function cellText(value: unknown): string | null {
  const cell = isObject(value) && "value" in value ? value.value : value;
  if (cell === null || cell === -1 || cell === false) return "";
  return typeof cell === "number" || (typeof cell === "string" && cell.length < 9)
    ? String(cell).trim()
    : null;
}

function cellsIn(value: unknown): string[] | null {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const cells = items.map(cellText);
  return cells.length > 0 && cells.every((cell) => cell !== null) ? cells : null;
}

function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const character of text) {
    if (character === "[" || character === "{") deepest = Math.max(deepest, ++depth);
    else if (character === "]" || character === "}") depth--;
  }
  return deepest;
}

/** The puzzles anywhere in a JSON document; null if the text is not JSON. */
export function readJson(
  text: string,
  line: number,
  readText: (text: string) => Reading[],
): Reading[] | null {
  if (depthOf(text) > MAX_JSON_DEPTH)
    return [{ line, error: `JSON can be nested at most ${MAX_JSON_DEPTH} deep.` }];
  const inString = (value: string): Reading[] =>
    value.length < 17 ? [] : readText(value).map((reading) => ({ ...reading, line }));

  function walk(value: unknown): Reading[] {
    if (typeof value === "string") return inString(value);
    if (!isObject(value)) return [];
    if (!Array.isArray(value))
      return Object.entries(value).flatMap(([name, item]) => (BESIDE.test(name) ? [] : walk(item)));
    const items: unknown[] = value;
    const cells = cellsIn(items);
    if (cells) return cells.length > 40 ? [readCells(cells, line)] : [];
    if (items.every((item) => typeof item === "string" && item.length < 30))
      return inString(items.join("\n"));
    const rows = items.map(cellsIn);
    if (rows.length > 3 && rows.every((row): row is string[] => row !== null && row.length < 20)) {
      return [
        readRows(
          rows.map((row) => ({ line, cells: row })),
          line,
        ),
      ];
    }
    return items.flatMap(walk);
  }

  let document: unknown;
  try {
    // As Python and people write it, too.
    document = JSON.parse(
      text.replace(/,(?=\s{0,80}[\]}])/g, "").replace(/\b(?:None|NaN)\b/g, "null"),
    );
  } catch {
    return null;
  }
  return walk(document);
}
