import { say, t } from "../../../words/words";
import { CELLS, columnOf, rowOf } from "../../classic";
import { countFilled } from "../../grid";
import { MIN_GIVENS, plainRulesOf, sizeWith } from "../../rules";
import { parseDigitSet } from "../candidate-cells";
import { isLink, isSmallGrid, readCells, readRows } from "../cells";
import { containsGivens } from "../filter-findings";
import { TOO_LONG } from "../lines";
import type { Finding, Lookahead, Match } from "../recogniser";
import { detectOtherSize, variantError } from "../unsupported";

const MAX_JSON_DEPTH = 32;

/** Fields with these names hold a solution or progress, not a puzzle. */
const NOT_A_PUZZLE = /solution|solved|answer|state|progress|candidates|notes|marks/i;
const STATE = /state|progress/i;
const MARKS = /candidates|notes|marks/i;
const GIVEN = /^(?:is)?_?(?:given|fixed|locked|clue|initial|read_?only)$/i;
const START = /^\s*(?:\{|\[\s*(?:[[{"\d-]|null|$))/;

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

/** A list of digits for each cell, in one array or in one for each row. */
function marksIn(value: unknown): number[] | null {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const cells = items.length <= 9 ? items.flat() : items;
  return sizeWith(cells.length) ? cells.map((cell) => parseDigitSet(JSON.stringify(cell))) : null;
}

/** GNOME Sudoku lists only the cells that hold something, each with its row and column. */
function inTheirPlaces(items: readonly unknown[]): unknown[] | null {
  const placeOf = (item: unknown): string =>
    isObject(item) && Array.isArray(item.position) ? item.position.join() : "";
  if (
    items.length === 0 ||
    items.length > 81 ||
    !items.every((item) => /^[0-8],[0-8]$/.test(placeOf(item)))
  )
    return null;
  return CELLS.map(
    (cell) =>
      items.find((item) => placeOf(item) === `${rowOf(cell)},${columnOf(cell)}`) ?? { value: 0 },
  );
}

/** 81 cells that say which of them are givens, or 81 lists of candidates. */
function savedGameIn(items: readonly unknown[], line: number): Finding[] | null {
  const cells = inTheirPlaces(items) ?? (items.length === 9 ? items.flat() : items);
  if (cells.length !== 81 || !cells.every(isObject)) return null;
  const fieldOf = (cell: object, name: RegExp): unknown =>
    Object.entries(cell).find(([key]) => name.test(key))?.[1];
  const isOfLists = cells.every(
    (cell) => Array.isArray(cell) && cell.length <= 9 && cell.every(Number.isInteger),
  );
  if (!isOfLists && !cells.some((cell) => fieldOf(cell, GIVEN) === true)) return null;
  const parts = cells.map((cell) => {
    if (!Array.isArray(cell))
      return {
        digit: cellText(cell) ?? "",
        isGiven: fieldOf(cell, GIVEN) === true,
        marks: fieldOf(cell, MARKS),
      };
    return cell.length === 1
      ? { digit: String(cell[0]), isGiven: true }
      : { digit: "", marks: cell };
  });
  const givens = readCells(
    parts.map(({ digit, isGiven }) => (isGiven ? digit : "")),
    line,
  );
  const state = readCells(
    parts.map(({ digit }) => digit),
    line,
  );
  const marks = parts.map((part) => parseDigitSet(JSON.stringify(part.marks ?? [])));
  return "grid" in state ? [givens, { ...state, marks, role: "progress" }] : [state];
}

/** If one of two grids only adds digits to the other, it is that puzzle's progress. */
function asPuzzleAndProgress(found: readonly Finding[]): Finding[] | null {
  const grids = found.filter((each) => "grid" in each);
  if (found.length !== 2 || grids.length !== 2) return null;
  const [puzzle, game] = grids.sort((a, b) => countFilled(a.grid) - countFilled(b.grid));
  const isGame = game.grid.includes(0) && containsGivens(game.grid, puzzle.grid);
  return isGame && countFilled(puzzle.grid) >= MIN_GIVENS[plainRulesOf(puzzle.grid).size]
    ? [puzzle, { ...game, role: "progress" }]
    : null;
}

function findInDocument(document: unknown, line: number, ahead: Lookahead): Finding[] {
  const inString = (value: string): Finding[] =>
    value.length < 16
      ? []
      : ahead
          .findWithin(value)
          .map((finding) =>
            isLink(finding) ? { ...finding, line, role: "fallback" } : { ...finding, line },
          );

  function progressIn(name: string, value: unknown): Finding[] {
    const marks = MARKS.test(name) ? marksIn(value) : null;
    if (marks) return [{ line, grid: marks.map(() => 0), marks, role: "progress" }];
    const states = STATE.test(name) ? walk(value).filter((finding) => "grid" in finding) : [];
    return states.map((state) => ({ ...state, role: "progress" }));
  }

  function inObject(object: Record<string, unknown>): Finding[] {
    const fields = Object.entries(object);
    const found = fields.flatMap(([name, item]) => (NOT_A_PUZZLE.test(name) ? [] : walk(item)));
    const hasCages = fields.some(
      ([name, item]) => /cage/i.test(name) && Array.isArray(item) && item.length > 0,
    );
    const standsAlone = found.some(
      (each) => "grid" in each && countFilled(each.grid) >= MIN_GIVENS[9],
    );
    if (hasCages && !standsAlone) return [{ line, error: variantError("killer") }];
    const game = found.length === 1 ? found : asPuzzleAndProgress(found);
    if (!game) return found;
    return [...game, ...fields.flatMap(([name, item]) => progressIn(name, item))];
  }

  function inArray(items: readonly unknown[]): Finding[] {
    const savedGame = savedGameIn(items, line);
    if (savedGame) return savedGame;
    const cells = cellsIn(items);
    if (cells && (cells.length > 40 || isSmallGrid(cells))) return [readCells(cells, line)];
    const inRows = cells?.flatMap((row) => (row.length === cells.length ? row.split("") : []));
    if (inRows && isSmallGrid(inRows)) return [readCells(inRows, line)];
    if (cells) {
      const error =
        detectOtherSize([cells]) ?? detectOtherSize(cells.map((row) => Array.from(row)));
      return error ? [{ line, error, role: "fallback" }] : [];
    }
    if (items.every((item) => typeof item === "string" && item.length < 30))
      return inString(items.join("\n"));
    const rows = items.map(cellsIn);
    if (rows.length > 3 && rows.every((row): row is string[] => row !== null && row.length < 20))
      return [
        readRows(
          rows.map((row) => ({ line, cells: row })),
          line,
        ),
      ];
    return items.flatMap(walk);
  }

  function walk(value: unknown): Finding[] {
    if (typeof value === "string") return inString(value);
    if (!isObject(value)) return [];
    return Array.isArray(value) ? inArray(value) : inObject(value);
  }
  return walk(document);
}

/** Null if the text is not JSON. */
function readJson(text: string, line: number, ahead: Lookahead): Finding[] | null {
  if (depthOf(text) > MAX_JSON_DEPTH)
    return [
      { line, error: t("JSON can be nested at most {depth} deep.", { depth: MAX_JSON_DEPTH }) },
    ];
  let document: unknown;
  try {
    // Allow trailing commas, and Python's None and NaN.
    document = JSON.parse(
      text.replace(/,(?=\s{0,80}[\]}])/g, "").replace(/\b(?:None|NaN)\b/g, "null"),
    );
  } catch {
    return null;
  }
  return findInDocument(document, line, ahead);
}

/** Finds puzzles anywhere in a JSON document, or in JSON Lines. */
export function json(ahead: Lookahead): Match | null {
  const { text, number: line } = ahead.first;
  if (!ahead.isAtStart || !START.test(text)) return null;
  const onLine = text.length > 81 ? readJson(text, line, ahead) : null;
  if (onLine) return { length: 1, findings: onLine, keepsStart: true };

  const { lines, isCut } = ahead.rest();
  if (isCut)
    return { length: Infinity, findings: [{ line: line + lines.length, error: say(TOO_LONG) }] };
  const whole = lines.map((each) => (each.text.startsWith("```") ? "" : each.text)).join("\n");
  const inJson = readJson(whole, line, ahead);
  if (inJson) return { length: lines.length, findings: inJson };

  // What only looked like JSON may be a list in some programming language.
  const inText = ahead.findWithin(whole, line);
  const invalid = { line, error: t("This begins like JSON, but is not valid JSON.") };
  return { length: lines.length, findings: inText.length > 0 ? inText : [invalid] };
}
