import { fail, ok, type Result } from "../basics/result";
import { isFarTooLong } from "../words/text";
import { type Phrase, phrase } from "../words/words";
import { decodeSegment } from "./key";
import { isLikeRoomCode, normaliseRoomCode, parseRoomCode } from "./room-code";

type Destination = { readonly code: string } | { readonly path: string };

/** A link with or without its scheme, anywhere in a message. It captures the path. */
const LINK = /(?:https?:\/\/[^/\s]+|(?<![^\s"'“‘«(<])[\w-]+(?:[.:][\w-]+)+)[/\\]+(\S+)/i;

/** Reads the Join box: a code, a link, or a message that holds one. It never guesses at a room. */
export function parseJoinBox(typed: string): Result<Destination, Phrase> {
  if (isFarTooLong(typed)) return fail(phrase("That is too long for a code or a link."));
  // Chat apps put direction marks around what they copy.
  const text = typed.replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, "").trim();
  if (text === "") return fail(phrase("Type the room’s code, or paste its link."));

  // The link's host is ignored, so that the same path opens on this site.
  const path = (LINK.exec(text) ?? LINK.exec(text.normalize("NFKC")))?.[1];
  if (path !== undefined) {
    const code = parseRoomCode(decodeSegment(path.split(/[?#]/)[0]));
    return ok(code === null ? { path: `/${path}` } : { code });
  }
  if (isLikeRoomCode(text)) return ok({ code: normaliseRoomCode(text) });
  const code = text
    .split(/[\s:：]+/)
    .map(parseRoomCode)
    .find((each) => each !== null);
  return code
    ? ok({ code })
    : fail(phrase("A code has five letters. Check it, or paste the room’s link."));
}
