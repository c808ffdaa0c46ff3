import { formatKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import { modeOf } from "@/lib/room/modes";
import { phrase } from "@/lib/words/words";
import { roomIdOf } from "../../log/room-log";
import { requireRoomByCode } from "../room-codes";
import { route, type Route } from "../route";

export const CODE_ROUTES: readonly Route[] = [
  route("POST /api/codes", async ({ room }, { site: { store, clock }, player, spend }) => {
    if (!modeOf(room).isHosted)
      throw new Problem("wrong-mode", phrase("Only a race or a shared grid has a code."));
    await spend("codes");
    return {
      code: await store.codes.of(roomIdOf(room, (await player()).id), formatKey(room), clock.now()),
    };
  }),
  route("GET /api/codes/:code", async ({ code }, { site, caller }) => ({
    room: await requireRoomByCode(site, caller(), code),
  })),
];
