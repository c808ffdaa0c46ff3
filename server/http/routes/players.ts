import { secureDice } from "../../../lib/basics/codes";
import type { OpenedSession, Session } from "../../../lib/protocol/http";
import { drawName, isDrawnName } from "../../../lib/room/draw";
import { exportOf } from "../../data-export";
import { type Call, JsonText, route, type Route } from "../route";

/** Sets a session's cookie, and gives it as an answer. */
export async function opened(session: Session, call: Call): Promise<OpenedSession> {
  await call.setSession(session);
  const unnamed = isDrawnName(session.player.name) || undefined;
  const nameReplacedAt = unnamed && (await call.site.store.actions.nameReplacedAt(session.player));
  return { ...session, site: call.site.founding.siteId, nameReplacedAt, unnamed };
}

export const PLAYER_ROUTES: readonly Route[] = [
  route("POST /api/session", async (input, call) => {
    const { store, rooms } = call.site;
    let session = await call.session();
    if (!session) {
      await call.spend("players");
      session = await store.players.create(input.name ?? drawName(secureDice), call.device);
    }
    if (input.name !== undefined && input.name !== session.player.name) {
      session = { ...session, player: await store.players.rename(session.player.id, input.name) };
      await rooms.rename(session.player.id, input.name);
    }
    return opened(session, call);
  }),
  route("GET /api/me/games", async (page, { site, player }) =>
    site.store.reader.games.of((await player()).id, page),
  ),
  route("GET /api/me/pace", async (_, { site, player }) =>
    site.store.reader.paces.now((await player()).id),
  ),
  route("GET /api/me/weeks", async (_, { site, player }) => ({
    weeks: await site.store.reader.paces.byWeek((await player()).id),
  })),
  route("GET /api/me/export", async (_, { site, player, spend }) => {
    await spend("exportsAndClubs");
    return new JsonText(exportOf(site.store, (await player()).id));
  }),
  route("DELETE /api/me", async (_, { site, player, setSession }) => {
    const { id } = await player();
    const shownOn = await site.changes.topicsOf(id);
    await site.deletions.forget(id);
    site.changes.note(...shownOn);
    await setSession(null);
    return {};
  }),
];
