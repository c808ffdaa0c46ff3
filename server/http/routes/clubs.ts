import { clubTopic } from "../../changes";
import { joinClub, leaveClub } from "../../clubs";
import { route, type Route } from "../route";

export const CLUB_ROUTES: readonly Route[] = [
  route("GET /api/clubs", async (_, { site, player }) => ({
    clubs: await site.store.reader.clubs.of((await player()).id),
  })),
  route("POST /api/clubs", async (input, { site, player, spend }) => {
    const founder = (await player()).id;
    await spend("chores");
    return { id: await site.store.clubs.create(founder, input.name), name: input.name };
  }),
  route("GET /api/clubs/:id", async (input, { site, player }) =>
    site.leaderboards.club(input.id, (await player()).id, {
      difficulty: input.difficulty,
      date: site.calendar.resolve(input.date),
    }),
  ),
  route("POST /api/clubs/:id/members", async (input, { site, player }) => {
    await joinClub(site.store.clubs, input.id, (await player()).id);
    site.changes.note(clubTopic(input.id));
    return {};
  }),
  route("DELETE /api/clubs/:id/members/:member", async (input, { site, player }) => {
    await leaveClub(site.store.clubs, input.id, input.member, (await player()).id);
    site.changes.note(clubTopic(input.id));
    return {};
  }),
];
