import { DIFFICULTIES } from "../../difficulty";
import { readCells } from "../cells";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";

/* Links of our own, on any host. What they lead to is for `lib/links/puzzle-link.ts` to say. */

export const POSITION_LINK =
  /\/custom\/([\d.]{81})(?:\/\w{1,32})?(?:\?[\w=&]{0,40})?#position=[\w-]*/g;

const ROOM = `/(?:solo|race|coop|daily|ghost|quick)/(?:${DIFFICULTIES.join("|")}|custom)/`;
const PAGE = String.raw`/(?:print\?(?=\S{0,200}seed=)|review\?room=|daily\?difficulty=)`;
const NAMING_LINK = new RegExp(`(?:${ROOM}|${PAGE})[^\\s"<>]{1,1000}`, "g");

/** A brought puzzle's link with a position in it. One without is 81 digits in a line like any other. */
export const customLink: Recogniser = onOneLine(({ text, number }) =>
  text.includes("#position=")
    ? Array.from(text.matchAll(POSITION_LINK), ([link, cells]) => ({
        ...readCells(Array.from(cells), number),
        link,
      }))
    : [],
);

/** A link that names a puzzle, as by its seed. In a sentence it may only say where a grid came from. */
export const namingLink: Recogniser = onOneLine(({ text, number }) => {
  const links = text.includes("/") ? (text.match(NAMING_LINK) ?? []) : [];
  const role = links.length > 0 && /\s/.test(text.trim()) ? "last-resort" : undefined;
  return links.map((link): Finding => ({
    line: number,
    link: link.split("](")[0].replace(/[.,;:!?)\]'’”*]{1,5}$/, ""),
    ...(role && { role }),
  }));
});
