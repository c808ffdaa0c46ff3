import { t } from "@/lib/words/words";
import { fromPuzzleText } from "../../puzzle-text";
import { PUZZLE_TEXT } from "../../rules";
import { DIFFICULTIES } from "../../difficulty";
import { readCells, type ErrorReading, type PuzzleReading } from "../cells";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";

/* Finds Seedoku links, on any host. `lib/links/puzzle-link.ts` resolves them. */

export const POSITION_LINK = new RegExp(
  String.raw`/custom/(${PUZZLE_TEXT})(?:/\w{1,32})?(?:\?[\w=&]{0,40})?#position=[\w-]*`,
  "g",
);

const ROOM = `/(?:solo|race|coop|daily|ghost|quick)/(?:${DIFFICULTIES.join("|")}|custom)/`;
const PAGE = String.raw`/(?:print\?(?=\S{0,200}seed=)|review\?room=|daily\?difficulty=)`;
const REFERENCE_LINK = new RegExp(`(?:${ROOM}|${PAGE})[^\\s"<>]{1,1000}`, "g");

/** A small grid is too short to be found among other text, as 81 digits are. */
const SMALL_GRID_LINK =
  /(?:\/custom\/|[?&]puzzle=|seed=custom(?:\/|%2F))([\d.]{36}|[\d.]{16})(?![\d.]{2}|\d)/g;

/** Digits with rules or a title after them. It takes the whole word, so that one that was cut short is an error. */
const WITH_RULES =
  /(?<![\d.])(?:[\d.]{81}|[\d.]{36}|[\d.]{16})-(?:x\b|[jk]\d|t[\w-]{2})[\w-]{0,1200}/g;

function readPuzzleText(text: string, line: number): PuzzleReading | ErrorReading {
  if (!text.includes("-")) return readCells(Array.from(text), line);
  const clues = fromPuzzleText(text);
  if (!clues) return { line, error: t("That link's puzzle can't be read.") };
  const { givens: grid, ...rest } = clues;
  return { line, grid, ...rest };
}

/** A link that has a position, rules or a small grid. Any other custom link is read as a line of 81 digits. */
export const customLink: Recogniser = onOneLine(({ text, number }) => {
  if (text.includes("#position="))
    return Array.from(text.matchAll(POSITION_LINK), ([link, puzzle]) => ({
      ...readPuzzleText(puzzle, number),
      link,
    }));
  const withRules = /-[xjkt]/.test(text) ? text.match(WITH_RULES) : null;
  if (withRules) return withRules.map((puzzle) => readPuzzleText(puzzle, number));
  const links = text.includes("/") ? text.matchAll(SMALL_GRID_LINK) : [];
  return Array.from(links, ([, cells]) => readCells(Array.from(cells), number));
});

/** A link that refers to a puzzle, such as by seed. Inside a sentence it is only a fallback. */
export const referenceLink: Recogniser = onOneLine(({ text, number }) => {
  const links = text.includes("/") ? (text.match(REFERENCE_LINK) ?? []) : [];
  const role = links.length > 0 && /\s/.test(text.trim()) ? "fallback" : undefined;
  return links.map((link): Finding => ({
    line: number,
    link: link.split("](")[0].replace(/[.,;:!?)\]'’”*]{1,5}$/, ""),
    ...(role && { role }),
  }));
});
