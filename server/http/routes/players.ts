import type { Session, SessionResponse } from "@/lib/protocol/http";
import { isRandomName, randomName } from "../../names/friendly-names";
import { publicName } from "../../names/public-name";
import { exportPlayerData } from "../../players/data-export";
import { JsonText, type RequestContext, route, type Route } from "../route";

export async function sessionResponse(
  session: Session,
  context: RequestContext,
): Promise<SessionResponse> {
  await context.setSession(session);
  const { id, name } = session.player;
  const shown = publicName(id, name);
  const unnamed = isRandomName(session.player.name) || undefined;
  const nameReplacedAt =
    unnamed && (await context.site.store.actions.nameReplacedAt(session.player));
  return {
    ...session,
    site: context.site.identity.siteId,
    nameReplacedAt,
    unnamed,
    publicName: shown === name ? undefined : shown,
  };
}

export const PLAYER_ROUTES: readonly Route[] = [
  route("POST /api/session", async (input, context) => {
    const { store, changeFeed } = context.site;
    let session = await context.session();
    if (!session) {
      await context.spend("players");
      session = await store.players.create(
        input.name ?? randomName(context.language),
        context.device,
        input.avatar,
      );
    }
    const { id, name, avatar } = session.player;
    const player = { id, name: input.name ?? name, avatar: input.avatar ?? avatar };
    if (player.name !== name || player.avatar !== avatar) {
      await store.players.changeProfile(id, input);
      session = { ...session, player };
      await changeFeed.poll();
    }
    return sessionResponse(session, context);
  }),
  route("GET /api/me/games", async (page, { site, player }) =>
    site.store.reader.games.of((await player()).id, page),
  ),
  route("POST /api/me/put-away", async ({ room, undo }, { site, player }) => {
    await site.store.games.putAway((await player()).id, site.daily.resolve(room), !undo);
    return {};
  }),
  route("GET /api/me/waiting", async (_, { site, player }) => ({
    items: await site.store.reader.waiting.of((await player()).id),
  })),
  route("GET /api/me/missed", async ({ room }, { site, player }) =>
    site.store.reader.news.missedBy((await player()).id, room),
  ),
  route("GET /api/me/pace", async (_, { site, player }) =>
    site.store.reader.paces.now((await player()).id),
  ),
  route("GET /api/me/weeks", async (_, { site, player }) => ({
    weeks: await site.store.reader.paces.byWeek((await player()).id),
  })),
  route("GET /api/me/export", async (_, { site, player, spend }) => {
    await spend("exportsAndClubs");
    return new JsonText(exportPlayerData(site.store, (await player()).id));
  }),
  route("DELETE /api/me", async (_, { site, player, setSession }) => {
    const { id } = await player();
    const shownOn = await site.leaderboardChanges.topicsOf(id);
    await site.deletions.deletePlayer(id);
    site.leaderboardChanges.markChanged(...shownOn);
    await setSession(null);
    return {};
  }),
];
