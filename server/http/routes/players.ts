import { secureDice } from "../../../lib/basics/codes";
import { Problem } from "../../../lib/protocol/errors";
import { drawName, isDrawnName } from "../../../lib/room/draw";
import { exportOf } from "../../personal-data";
import { TRANSFER_MINUTES } from "../../store/players";
import { JsonText, route, type Route } from "../route";

export const PLAYER_ROUTES: readonly Route[] = [
  route("POST /api/session", async (input, call) => {
    const { store, rooms } = call.site;
    let session = await call.session();
    if (!session) {
      await call.spend("players");
      session = await store.players.create(input.name ?? drawName(secureDice));
    } else if (input.name !== undefined && input.name !== session.player.name) {
      session = { ...session, player: await store.players.rename(session.player.id, input.name) };
      await rooms.rename(session.player.id, input.name);
    }
    call.setSession(session);
    return isDrawnName(session.player.name) ? { ...session, unnamed: true as const } : session;
  }),
  route("GET /api/me/games", async (_, { site, player }) =>
    site.store.reader.games.of((await player()).id),
  ),
  route("GET /api/me/export", async (_, { site, player, spend }) => {
    await spend("chores");
    return new JsonText(exportOf(site.store, (await player()).id));
  }),
  route("DELETE /api/me", async (_, { site, player, setSession }) => {
    const { id } = await player();
    const shownOn = await site.changes.topicsOf(id);
    await site.deletions.forget(id);
    site.changes.note(...shownOn);
    setSession(null);
    return {};
  }),
  route("POST /api/me/transfer", async (_, { site, player }) =>
    site.store.players.offerTransfer((await player()).id),
  ),
  route("POST /api/session/transfer", async ({ code }, { site, spend, setSession }) => {
    await spend("transfers");
    const session = await site.store.players.redeemTransfer(code);
    if (!session)
      throw new Problem(
        "not-found",
        `That code is not known. A code works once, and for ${TRANSFER_MINUTES} minutes.`,
      );
    setSession(session);
    return session;
  }),
];
