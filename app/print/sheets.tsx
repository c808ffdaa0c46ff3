import type { CSSProperties, ReactNode } from "react";
import { pathOf } from "@/lib/links/key";
import { kindWith } from "@/lib/sudoku/difficulty";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { isVariant, plainRulesOf } from "@/lib/sudoku/rules";
import { lengthOf } from "@/lib/words/text";
import { say, t } from "@/lib/words/words";
import { Board } from "../_board/board";
import { useSymbols } from "../_client/settings";
import { VARIANT_RULES } from "../_text/variant-rules";
import { useOrigin } from "../_ui/hooks";
import { levelName } from "../_ui/levels";
import { QrCode, qrSquaresOf } from "../_ui/qr-code";
import styles from "./print.module.css";
import type { Printable } from "./printables";

export type PerPage = "1" | "2" | "4" | "6";

/** Columns, a board's width, and the room for its QR code, in millimetres. Each fits both A4 and Letter. */
const LAYOUTS: Readonly<Record<PerPage, readonly [number, number, number]>> = {
  1: [1, 170, 40],
  2: [1, 102, 18],
  4: [2, 86, 30],
  6: [2, 62, 18],
};
const USUAL_CODE_MM = 18;
/** The sides of a code's squares that print well, and that can still be scanned. */
const [GOOD_SQUARE_MM, LEAST_SQUARE_MM] = [0.4, 0.3];

/** A long link, such as a brought killer's, needs a larger code. Null if there is no room for one that scans. */
function codeWidthOf(link: string, room: number): number | null {
  const squares = qrSquaresOf(link).length;
  const width = Math.min(room, Math.max(USUAL_CODE_MM, squares * GOOD_SQUARE_MM));
  return width >= squares * LEAST_SQUARE_MM ? width : null;
}

/** Whether a seed may need more than three lines. East Asian characters and emoji are twice as wide. */
const isLong = (seed: string): boolean =>
  lengthOf(seed.replace(/[\u1100-\u{10ffff}]/gu, "xx")) > 44;

/**
 * A seed's link may run to 800 characters, whose code is too fine to scan. A link with the digits
 * opens the same puzzle, and stands in wherever it is shorter.
 */
function shortPathOf({ key, givens, rules }: Printable): string {
  const bySeed = pathOf(key);
  const byDigits = pathOf({
    mode: "solo",
    difficulty: "custom",
    name: toPuzzleText({ givens, rules }),
  });
  return bySeed.length <= byDigits.length ? bySeed : byDigits;
}

function Item({
  puzzle,
  number,
  solved,
  roomForCode,
}: {
  puzzle: Printable;
  number: number;
  solved: boolean;
  roomForCode: number;
}): ReactNode {
  const origin = useOrigin();
  const { key, givens, solution, fault } = puzzle;
  const rules = puzzle.rules ?? plainRulesOf(givens);
  const symbols = useSymbols(rules);
  const isBrought = key.difficulty === "custom";
  const name = isBrought
    ? (puzzle.credit?.title ?? "") || t("Your puzzle")
    : `${number}. ${levelName(key.difficulty)}`;
  const title = !solved
    ? name
    : isBrought
      ? t("Solution: {name}", { name })
      : t("Solution {name}", { name });
  const rule = isVariant(rules) ? VARIANT_RULES[kindWith(rules)] : undefined;
  const author = puzzle.credit?.author;
  const link = origin + shortPathOf(puzzle);
  const codeWidth = !solved && fault === undefined ? codeWidthOf(link, roomForCode) : null;
  return (
    <figure className={styles.item}>
      <Board
        label={title}
        rules={rules}
        symbols={symbols}
        cells={(solved && solution ? solution : givens).map((digit, cell) => ({
          digit,
          given: givens[cell] !== 0,
        }))}
      />
      <figcaption>
        <div>
          <b>{title}</b>
          {isBrought ? (
            <>
              {author && <span>{t("by {name}", { name: author })}</span>}
              {codeWidth && <span>{t("Scan to play online")}</span>}
            </>
          ) : (
            <bdi translate="no" data-long={isLong(key.name) || undefined}>
              {key.difficulty}/{key.name}
            </bdi>
          )}
          {rule && !solved && <small>{say(rule)}</small>}
        </div>
        {codeWidth && <QrCode text={link} size={`calc(${codeWidth} * var(--mm))`} />}
      </figcaption>
    </figure>
  );
}

export function Sheets({
  puzzles,
  perPage,
  solved = false,
}: {
  puzzles: readonly Printable[];
  perPage: PerPage;
  solved?: boolean;
}): ReactNode {
  const size = Number(perPage);
  const [columns, width, roomForCode] = LAYOUTS[perPage];
  return Array.from({ length: Math.ceil(puzzles.length / size) }, (_, page) => (
    <div
      key={page}
      className={styles.sheet}
      style={{ "--columns": columns, "--width": width } as CSSProperties}
    >
      {puzzles.slice(page * size, (page + 1) * size).map((puzzle, index) => (
        <Item
          key={index}
          puzzle={puzzle}
          number={page * size + index + 1}
          solved={solved}
          roomForCode={roomForCode}
        />
      ))}
    </div>
  ));
}
