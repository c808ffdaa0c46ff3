import { z } from "zod";
import { secureDice } from "../../../lib/basics/codes";
import { Problem } from "../../../lib/protocol/errors";
import { name } from "../../../lib/protocol/fields";
import { doneSchema, gamesSchema, sessionSchema, transferSchema } from "../../../lib/protocol/http";
import { drawName } from "../../../lib/room/seed";
import { forgetPlayer } from "../../identity";
import { gamesOf } from "../../store/games";
import { TRANSFER_MINUTES } from "../../store/players";
import { route, type Route } from "../route";

const nothing = z.object({});

export const PLAYER_ROUTES: readonly Route[] = [
  route(
    {
      method: "POST",
      path: "/api/session",
      summary: "Become a new player; or, with a token, stay the same one and perhaps change name",
      input: z.object({ name: name.optional() }),
      output: sessionSchema,
    },
    async (input, call) => {
      const { store, rooms } = call.site;
      let session = await call.session();
      if (!session) {
        await call.spend("players");
        session = await store.players.create(input.name ?? drawName(secureDice));
      } else if (input.name !== undefined && input.name !== session.player.name) {
        session = { ...session, player: await store.players.rename(session.player.id, input.name) };
        await rooms.rename(session.player.id, input.name);
      }
      call.setToken(session.token);
      return session;
    },
  ),
  route(
    {
      method: "GET",
      path: "/api/me/games",
      summary: "My unfinished and finished games, and my bests",
      needsPlayer: true,
      input: nothing,
      output: gamesSchema,
    },
    async (_, { site, player }) => gamesOf(site.store.database, (await player()).id),
  ),
  route(
    {
      method: "GET",
      path: "/api/me/export",
      summary: "All that is stored about me",
      needsPlayer: true,
      input: nothing,
      output: z.looseObject({}),
    },
    async (_, { site, player }) => {
      const { id } = await player();
      await site.limiter.spend("chores", id);
      return site.store.personalData.export(id);
    },
  ),
  route(
    {
      method: "DELETE",
      path: "/api/me",
      summary: "Delete me and my data, for good",
      needsPlayer: true,
      input: nothing,
      output: doneSchema,
    },
    async (_, { site, player, setToken }) => {
      await forgetPlayer(site.store, site.rooms, (await player()).id);
      setToken(null);
      return {};
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/me/transfer",
      summary: "A one-time code that makes another device me",
      needsPlayer: true,
      input: nothing,
      output: transferSchema,
    },
    async (_, { site, player }) => site.store.players.offerTransfer((await player()).id),
  ),
  route(
    {
      method: "POST",
      path: "/api/session/transfer",
      summary: "Become the player who made this code",
      input: z.object({ code: z.string().max(40) }),
      output: sessionSchema,
    },
    async ({ code }, { site, spend, setToken }) => {
      await spend("transfers");
      const session = await site.store.players.redeemTransfer(code);
      if (!session)
        throw new Problem(
          "not-found",
          `That code is not known. A code works once, and for ${TRANSFER_MINUTES} minutes.`,
        );
      setToken(session.token);
      return session;
    },
  ),
];
