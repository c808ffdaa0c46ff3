import type { IncomingMessage } from "node:http";
import { decodeSegment, pathOf } from "@/lib/links/key";
import { parseRoomCode } from "@/lib/links/room-code";
import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import type { Caller, Rate } from "../access/rate-limiter";
import type { Site } from "../site";

/**
 * Only wrong codes count, so that a whole school can enter right ones. A player's limit is much lower than an
 * address's. A class on its first visit has no players yet, and must not share that lower one.
 */
const limitsOn = ({ player }: Caller): Rate[] =>
  player === undefined ? ["allGuesses"] : ["guesses", "allGuesses"];

/** The key of the room that a code leads to. Throws if there is none, or after too many wrong guesses. */
export async function requireRoomByCode(
  { store, clock, limiter }: Site,
  caller: Caller,
  text: string,
): Promise<string> {
  for (const rate of limitsOn(caller)) await limiter.refuseIfSpent(rate, caller);
  const code = parseRoomCode(text);
  const room = code && (await store.codes.find(code, clock.now()));
  if (room) return room;
  for (const rate of limitsOn(caller)) await limiter.spend(rate, caller);
  throw new Problem(
    "not-found",
    phrase("No room has that code. Check the letters, or ask for the link."),
  );
}

/** Where an address such as `/BCFHJ` leads. Null leaves it to the pages, which say what went wrong. */
export async function redirectForCode(
  site: Site,
  request: IncomingMessage,
  { pathname, search }: URL,
): Promise<string | null> {
  const segment = /^\/([^/]+)\/?$/.exec(pathname)?.[1];
  const code = parseRoomCode(decodeSegment(segment ?? ""));
  if (code === null) return null;
  try {
    return pathOf(await requireRoomByCode(site, site.callers.of(request), code)) + search;
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
