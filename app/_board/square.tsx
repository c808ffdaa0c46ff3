import { memo, type ReactNode } from "react";
import type { Seat } from "@/lib/room/board/board";
import { tintOf } from "@/lib/room/board/tints";
import { type DigitSet, digitsOf, has } from "@/lib/sudoku/digit-set";
import type { Cell, Digit } from "@/lib/sudoku/grid";
import { symbolOf, type Symbols } from "@/lib/sudoku/pictures";
import { boxWidthOf } from "@/lib/sudoku/rules";
import type { Shape } from "@/lib/sudoku/shape";
import { phrase, say, t } from "@/lib/words/words";
import { colourOf } from "../_ui/name";
import styles from "./board.module.css";
import { COLOUR_NAMES, colourBackground, describeTint } from "./colours";

const FLAGS = {
  mistake: phrase("mistake"),
  notes: phrase("wrong notes"),
  new: phrase("new"),
  guess: phrase("guess"),
  suspect: phrase("suspect"),
  undecided: phrase("undecided"),
  doubtful: phrase("doubtful"),
  moved: phrase("moved"),
};
export type Flag = keyof typeof FLAGS;

export interface CellContent {
  readonly digit: Digit;
  readonly given?: boolean;
  readonly conflict?: boolean;
  /** Why the cell is ringed. A "new" one gets a dot instead. */
  readonly flag?: Flag;
  readonly corner?: DigitSet;
  readonly centre?: DigitSet;
  /** Marks that repeat a digit in one of the cell's houses. */
  readonly impossible?: DigitSet;
  readonly colours?: DigitSet;
  readonly tints?: number;
  /** In co-op, whose digit it is. */
  readonly seat?: Seat;
  readonly author?: string;
}

export type Shade = "selected" | "same" | "lesson";

export interface SquareProps {
  readonly content: CellContent;
  readonly cell: Cell;
  readonly shape: Shape;
  readonly symbols: Symbols;
  readonly shade?: Shade;
  /** The digit to highlight among the marks. */
  readonly lit: Digit;
  readonly tabIndex?: number;
}

/** What a cell belongs to that its row and column don't tell. */
function groupsOf(cell: Cell, { isJigsaw, rules, housesOf, cageOf }: Shape): (string | false)[] {
  const cage = cageOf[cell];
  return [
    isJigsaw && t("region {number}", { number: rules.regions[cell] + 1 }),
    housesOf[cell].length > 3 && t("on a diagonal"),
    cage !== undefined &&
      t("cage {number}: {count, plural, one {# square} other {# squares}}", {
        number: rules.cages.indexOf(cage) + 1,
        count: cage.cells.length,
      }),
    cage !== undefined && cage.sum > 0 && t("sum {sum}", { sum: cage.sum }),
  ];
}

function labelOf({ cell, content, shape, symbols }: SquareProps): string {
  const { rowOf, columnOf } = shape;
  const { digit, given, conflict, flag, author } = content;
  const { corner = 0, centre = 0, impossible = 0, colours = 0, tints = 0 } = content;
  const listed = (set: DigitSet): { digits: string } | false =>
    digit === 0 &&
    set !== 0 && {
      digits: digitsOf(set)
        .map((each) => symbolOf(each, symbols))
        .join(" "),
    };
  const [inCorner, inCentre, struck] = [corner, centre, impossible].map(listed);
  return [
    t("Row {row}, column {column}", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }),
    digit ? symbolOf(digit, symbols) : t("empty"),
    given && t("given"),
    author && t("by {name}", { name: author }),
    inCorner && t("corner notes {digits}", inCorner),
    inCentre && t("centre notes {digits}", inCentre),
    struck && t("impossible notes {digits}", struck),
    ...digitsOf(digit === 0 ? corner | centre : 0).map(
      (each) => tintOf(tints, each) > 0 && describeTint(each, tintOf(tints, each)),
    ),
    ...digitsOf(colours).map((colour) => say(COLOUR_NAMES[colour - 1])),
    conflict && t("conflict"),
    flag && say(FLAGS[flag]),
    ...(shape.isVariant ? groupsOf(cell, shape) : []),
  ]
    .filter(Boolean)
    .join(", ");
}

function marksOf({ content, lit, shape, symbols }: SquareProps): ReactNode {
  const { corner = 0, centre = 0, impossible = 0, tints = 0 } = content;
  const across = boxWidthOf(shape.size);
  const mark = (digit: Digit): ReactNode => (
    <i
      key={digit}
      data-mark={digit}
      style={{ gridArea: `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}` }}
      data-lit={digit === lit || undefined}
      data-tint={tintOf(tints, digit) || undefined}
      data-impossible={has(impossible, digit) || undefined}
    >
      {symbolOf(digit, symbols)}
    </i>
  );
  return (
    <>
      {corner !== 0 && (
        <span aria-hidden className={centre === 0 ? styles.fixed : styles.rim}>
          {digitsOf(corner).map(mark)}
        </span>
      )}
      {centre !== 0 && (
        <span
          aria-hidden
          className={styles.centre}
          data-crowded={digitsOf(centre).length > 4 || undefined}
        >
          {digitsOf(centre).map(mark)}
        </span>
      )}
    </>
  );
}

const FIELDS = [
  "digit",
  "given",
  "conflict",
  "flag",
  "corner",
  "centre",
  "impossible",
  "colours",
  "tints",
  "seat",
  "author",
] as const;

/** So that a move draws only the cells that it changes. */
const looksTheSame = (a: SquareProps, b: SquareProps): boolean =>
  a.shape === b.shape &&
  a.symbols === b.symbols &&
  a.shade === b.shade &&
  a.lit === b.lit &&
  a.tabIndex === b.tabIndex &&
  (a.content === b.content || FIELDS.every((field) => a.content[field] === b.content[field]));

const Square = memo(function Square(props: SquareProps): ReactNode {
  const { cell, content, shade, symbols, tabIndex } = props;
  const { digit, given, conflict, flag, seat, corner = 0, centre = 0, colours = 0 } = content;
  const isMarked = digit === 0 && corner + centre > 0;
  return (
    <div
      role="gridcell"
      className={styles.cell}
      tabIndex={tabIndex}
      aria-label={labelOf(props)}
      aria-readonly={given === true || undefined}
      aria-invalid={conflict === true || undefined}
      aria-selected={tabIndex === undefined ? undefined : shade === "selected"}
      data-cell={cell}
      data-shade={shade}
      data-flag={flag}
      style={colours === 0 ? undefined : colourBackground(colours)}
      data-marked={isMarked || undefined}
      data-seat={seat ? colourOf(seat) : undefined}
    >
      {isMarked ? marksOf(props) : digit !== 0 && symbolOf(digit, symbols)}
    </div>
  );
}, looksTheSame);

export const BoardRow = memo(
  function BoardRow({ squares }: { squares: readonly SquareProps[] }): ReactNode {
    return (
      <div role="row">
        {squares.map((square) => (
          <Square key={square.cell} {...square} />
        ))}
      </div>
    );
  },
  (a, b) =>
    a.squares.length === b.squares.length &&
    a.squares.every((square, index) => looksTheSame(square, b.squares[index])),
);
