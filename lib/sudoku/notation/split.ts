import { isBlank, isCell } from "./cells";

/** A line split into possible cells. */
export interface Split {
  readonly cells: readonly string[];
  /** Whether the cells are delimited, so that an empty string is an empty cell. */
  readonly delimited: boolean;
}

const DECORATION = /[\s|:!/+,;"'`[\](){}]/g;

/** A spreadsheet's cell without its quotes, brackets, or the `.0` of a number. */
const bare = (field: string): string =>
  field.replace(/[\s"'[\](){}]/g, "").replace(/^(\d)[.,]0+$/, "$1");

function fieldsOf(line: string, delimiter: string): Split | null {
  const fields = line.split(delimiter).map(bare);
  if (delimiter === "|" && fields.length > 9 && line.trimStart().startsWith("|")) fields.shift();
  if (delimiter === "|" && fields.length > 9 && fields.at(-1) === "") fields.pop();
  const written = fields.filter((field) => field !== "");
  // Pasting drops trailing tabs, so add the empty cells back.
  while (delimiter === "\t" && fields.length > 1 && fields.length < 9) fields.push("");
  if (
    fields.length < 7 ||
    written.filter((field) => field.length > 1 && !isBlank(field)).length > 1
  )
    return null;
  // Where blanks are written out, an empty field is only a spacer or a trailing comma.
  const isComplete = written.length % 9 === 0 && written.some(isBlank);
  return { cells: isComplete ? written : fields, delimited: true };
}

/** `| 5 3   |   7   |       |`: three boxes of one width, with spaces for blanks. */
function paddedBoxes(line: string): Split | null {
  const parts = line.split("|");
  const boxes = parts.length === 5 && parts[0].trim() === "" ? parts.slice(1, 4) : parts;
  const places = { 3: [0, 1, 2], 5: [0, 2, 4], 7: [1, 3, 5], 9: [1, 4, 7] }[boxes[0].length];
  if (
    !places ||
    boxes.length !== 3 ||
    !boxes.every((box) => box.length === boxes[0].length && /^[1-9 ]+$/.test(box))
  )
    return null;
  const cells = boxes.flatMap((box) => places.map((place) => box[place].trim()));
  return cells.join("") === boxes.join("").replaceAll(" ", "") ? { cells, delimited: true } : null;
}

function splitWhole(line: string): Split {
  const delimiter = ["\t", ";", ",", "|"].find((each) => line.includes(each));
  const isIndented = delimiter === "\t" && /^\t*[^\t]{9,}\t*$/.test(line);
  const split = delimiter && !isIndented ? (fieldsOf(line, delimiter) ?? paddedBoxes(line)) : null;
  return split ?? { cells: Array.from(line.replace(DECORATION, "")), delimited: false };
}

export const isValidSplit = ({ cells }: Split): boolean =>
  (cells.length === 9 || cells.length === 81) && cells.every(isCell);

/** Prefixes that a row may have. */
const LABELS = [
  // A quote, a list's dash, a name, or the row's number or letter.
  /^\s{0,20}(?:>+|-(?= ["'[])|[^:]{1,40}:|(?:row ?|r)\d\b|[a-j](?=\s*[|,;\t]|\s)|\d[.)](?=\s))[,;\t]?/i,
  // A program's assignment to one row.
  /^\s{0,20}\w{1,30}\[\d\] ?=[^{]{0,20}(?=[{[])/,
  // A log's time and level, or BASIC's DATA.
  /^.{0,80}\b[A-Z]{4,7}\b[\]:]?(?= )/,
];

/** A row of a LaTeX table or of its sudoku package, with plain bars between the cells. */
const withoutLatex = (line: string): string =>
  line
    .replace(
      /^([^&\\]{0,20}(?:&[^&\\]{0,20}){8})\\\\.*/,
      (_, row: string) => `|${row.replaceAll("&", "|")}|`,
    )
    .replace(/^(\s{0,20}\|.*\|)\.\s{0,20}$/, "$1");

/** Splits a line into cells. If that fails, tries again without a leading label or a trailing comment. */
export function splitLine(line: string): Split {
  const whole = splitWhole(line);
  if (isValidSplit(whole)) return whole;
  const unremarked = line.replace(/\s(?:#|\/\/|<-).*/, "").replace(/\s(?:\p{L}|\(\p{L}).*/u, "");
  return (
    [withoutLatex(line), ...LABELS.map((label) => line.replace(label, "")), unremarked]
      .filter((part) => part !== line)
      .map(splitWhole)
      .find(isValidSplit) ?? whole
  );
}
