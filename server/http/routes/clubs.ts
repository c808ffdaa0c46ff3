import { z } from "zod";
import { date, difficulty, id, name } from "../../../lib/protocol/fields";
import { clubSchema, clubsSchema, doneSchema } from "../../../lib/protocol/http";
import { joinClub, leaveClub, viewClub } from "../../clubs";
import { route, type Route } from "../route";

export const CLUB_ROUTES: readonly Route[] = [
  route(
    {
      method: "GET",
      path: "/api/clubs",
      summary: "My clubs",
      needsPlayer: true,
      input: z.object({}),
      output: clubsSchema,
    },
    async (_, { site, player }) => ({ clubs: await site.store.clubs.of((await player()).id) }),
  ),
  route(
    {
      method: "POST",
      path: "/api/clubs",
      summary: "Found a club",
      needsPlayer: true,
      input: z.object({ name }),
      output: clubSchema.pick({ id: true, name: true }),
    },
    async (input, { site, player }) => {
      const founder = (await player()).id;
      await site.limiter.spend("chores", founder);
      return { id: await site.store.clubs.create(founder, input.name), name: input.name };
    },
  ),
  route(
    {
      method: "GET",
      path: "/api/clubs/:id",
      summary: "A club's times for a day and its week",
      needsPlayer: true,
      input: z.object({
        id,
        difficulty: difficulty.default("medium"),
        date: date.default("today"),
      }),
      output: clubSchema,
    },
    async (input, { site, player }) =>
      viewClub(site.store.clubs, input.id, (await player()).id, {
        ...input,
        date: site.calendar.resolve(input.date),
      }),
  ),
  route(
    {
      method: "POST",
      path: "/api/clubs/:id/members",
      summary: "Join a club",
      needsPlayer: true,
      input: z.object({ id }),
      output: doneSchema,
    },
    async (input, { site, player }) => {
      await joinClub(site.store.clubs, input.id, (await player()).id);
      return {};
    },
  ),
  route(
    {
      method: "DELETE",
      path: "/api/clubs/:id/members/:member",
      summary: "Leave a club, or as its owner remove a member",
      needsPlayer: true,
      input: z.object({ id, member: id }),
      output: doneSchema,
    },
    async (input, { site, player }) => {
      await leaveClub(site.store.clubs, input.id, input.member, (await player()).id);
      return {};
    },
  ),
];
