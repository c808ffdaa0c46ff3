import { formatKey } from "@/lib/links/key";
import { parseRoomCode } from "@/lib/links/room-code";
import { Problem } from "@/lib/protocol/errors";
import { rulesOf } from "@/lib/room/modes";
import { roomIdOf } from "../../log/room-log";
import { route, type Route } from "../route";

/**
 * Only wrong codes count, so that a whole school can enter right ones. The limit for a player is much lower
 * than for an address.
 */
const GUESSES = ["guesses", "allGuesses"] as const;

export const CODE_ROUTES: readonly Route[] = [
  route("POST /api/codes", async ({ room }, { site: { store, clock }, player, spend }) => {
    if (!rulesOf(room).isHosted)
      throw new Problem("wrong-mode", "Only a race or a co-op room has a code.");
    await spend("codes");
    return {
      code: await store.codes.of(roomIdOf(room, (await player()).id), formatKey(room), clock.now()),
    };
  }),
  route("GET /api/codes/:code", async (input, { site: { store, clock }, spend, refuseIfSpent }) => {
    for (const rate of GUESSES) await refuseIfSpent(rate);
    const code = parseRoomCode(input.code);
    const room = code && (await store.codes.find(code, clock.now()));
    if (room) return { room };
    for (const rate of GUESSES) await spend(rate);
    throw new Problem(
      "not-found",
      "No room has that code. Check the letters, or ask for the link.",
    );
  }),
];
