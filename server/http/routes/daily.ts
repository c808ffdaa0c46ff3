import { z } from "zod";
import { date, difficulty } from "../../../lib/protocol/fields";
import { dailySchema, histogramSchema, leaderboardSchema } from "../../../lib/protocol/http";
import { streakOf } from "../../rooms/daily";
import { route, type Route } from "../route";

const daily = z.object({ difficulty, date });
const paged = daily.extend({
  offset: z.coerce.number().int().min(0).max(100_000_000).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

export const DAILY_ROUTES: readonly Route[] = [
  route(
    {
      method: "GET",
      path: "/api/daily",
      summary: "Today, when it ends, and my results and streak",
      input: z.object({}),
      output: dailySchema,
    },
    async (_, { site, session }) => {
      const { calendar, store } = site;
      const player = (await session())?.player;
      const results = player ? await store.results.of(player.id) : [];
      const today = calendar.today();
      return {
        today,
        now: calendar.now(),
        endsAt: calendar.endOf(today),
        timeZone: calendar.timeZone,
        streak: streakOf(results, today),
        results,
      };
    },
  ),
  route(
    {
      method: "GET",
      path: "/api/daily/:difficulty/:date/leaderboard",
      summary: "A page of a day's ranked times, and my place",
      input: paged,
      output: leaderboardSchema,
    },
    async (input, { site, session }) =>
      site.store.results.page(
        { ...input, date: site.calendar.resolve(input.date) },
        input.offset,
        input.limit,
        (await session())?.player.id,
      ),
  ),
  route(
    {
      method: "GET",
      path: "/api/daily/:difficulty/:date/histogram",
      summary: "How a day's ranked times are spread",
      input: daily,
      output: histogramSchema,
    },
    (input, { site }) =>
      site.store.results.histogram({ ...input, date: site.calendar.resolve(input.date) }),
  ),
];
