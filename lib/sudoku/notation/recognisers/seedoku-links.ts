import { DIFFICULTIES } from "../../difficulty";
import { readCells } from "../cells";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";

/* Finds Seedoku links, on any host. `lib/links/puzzle-link.ts` resolves them. */

export const POSITION_LINK =
  /\/custom\/([\d.]{81}|[\d.]{36}|[\d.]{16})(?:\/\w{1,32})?(?:\?[\w=&]{0,40})?#position=[\w-]*/g;

const ROOM = `/(?:solo|race|coop|daily|ghost|quick)/(?:${DIFFICULTIES.join("|")}|custom)/`;
const PAGE = String.raw`/(?:print\?(?=\S{0,200}seed=)|review\?room=|daily\?difficulty=)`;
const REFERENCE_LINK = new RegExp(`(?:${ROOM}|${PAGE})[^\\s"<>]{1,1000}`, "g");

/** A small grid is too short to be found among other text, as 81 digits are. */
const SMALL_GRID_LINK =
  /(?:\/custom\/|[?&]puzzle=|seed=custom(?:\/|%2F))([\d.]{36}|[\d.]{16})(?![\d.]{2}|\d)/g;

/** A link that has a position, or a small grid. Any other custom link is read as a line of 81 digits. */
export const customLink: Recogniser = onOneLine(({ text, number }) => {
  if (text.includes("#position="))
    return Array.from(text.matchAll(POSITION_LINK), ([link, cells]) => ({
      ...readCells(Array.from(cells), number),
      link,
    }));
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
