import { fail, type Result } from "../basics/result";
import { type Mode, MODES } from "../room/modes";
import { DIFFICULTIES, type Difficulty } from "../sudoku/difficulty";
import { type Phrase, phrase } from "../words/words";
import { keyInPath, parseKey, type RoomKey } from "./key";

/** A room's path, with or without a site before it. */
const LINK = new RegExp(
  String.raw`^(?:https?://[^/]+|[^/\s]*[.:][^/\s]*)?/?((?:${MODES.join("|")})/[^/]+/[^?#]+)`,
  "i",
);
/** What a message puts around a seed that it passes on. None of it could be part of one. */
const WRAPPING = /^(?:[\s"'`“”‘’„«»「『<([*]|seed:)+|[\s"'`“”‘’«»」』>)\]*.!,]{1,20}$/gi;
/** With only a space after it, a difficulty counts only before a seed as pages show one. So "hard times" is still a seed. */
const PREFIX = new RegExp(
  String.raw`^(${DIFFICULTIES.join("|")}|custom)(?:\s*[/:·]|[\s,]+(?=[^\s-]+-\S+$))(.*)$`,
  "is",
);

/** Reads the Seed box: a bare seed, `hard/amber-otter-42`, or a whole link. */
export function parseSeedBox(
  typed: string,
  mode: Mode,
  difficulty: Difficulty,
): Result<RoomKey, Phrase> {
  const meant = /https?:\/\/\S+/i.exec(typed)?.[0] ?? typed;
  // A brought puzzle may end in dots.
  const text = /[\d.]{81}|custom\/[\d.]{16}/.test(meant)
    ? meant.trim()
    : meant.replace(WRAPPING, "");
  const link = LINK.exec(text);
  if (link) return keyInPath(`/${link[1].replace(/\/$/, "")}`);
  if (/^https?:\/\//i.test(text))
    return fail(phrase("That link is not to a game. Paste a game's own, or its seed."));
  const [, named = difficulty, seed = text] = PREFIX.exec(text) ?? [];
  return parseKey(`${mode}/${named.toLowerCase()}/${seed.replaceAll("/", " ")}`);
}
