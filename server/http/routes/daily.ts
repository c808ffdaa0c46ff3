import { emojiSummary } from "@/lib/room/view/emoji-summary";
import { streakOf } from "../../daily/daily-rules";
import { route, type Route } from "../route";

export const DAILY_ROUTES: readonly Route[] = [
  route("GET /api/daily", async (_, { site, session }) => {
    const { calendar, daily, store } = site;
    const player = (await session())?.player;
    const results = player ? await store.reader.results.of(player.id) : [];
    const attempts = player ? await store.reader.results.unsolvedBy(player.id) : [];
    const unsolved = attempts.map((attempt) => {
      const { date, difficulty, gaveUp } = attempt;
      return { date, difficulty, gaveUp, inTime: daily.isInTime(attempt) };
    });
    const running = unsolved.filter(({ inTime }) => inTime).map(({ date }) => date);
    const today = calendar.today();
    return {
      today,
      now: calendar.now(),
      endsAt: calendar.endOf(today),
      timeZone: calendar.timeZone,
      streak: streakOf(results, today, running),
      results,
      unsolved,
      barred: (player && (await store.reader.players.isBarred(player.id))) || undefined,
      inPlay: await daily.inPlay(),
    };
  }),
  route("GET /api/daily/:difficulty/:date/leaderboard", async (input, { site, session }) =>
    site.leaderboards.page(
      { difficulty: input.difficulty, date: site.calendar.resolve(input.date) },
      input,
      (await session())?.player.id,
    ),
  ),
  route(
    "GET /api/daily/:difficulty/:date/picture",
    async ({ difficulty, date }, { site, player, spend }) => {
      const { games, reviews } = site.store.reader;
      const key = { mode: "daily", difficulty, name: site.calendar.resolve(date) } as const;
      await spend("solves");
      const { recording } = await reviews.recording(
        key,
        undefined,
        await games.idIn(key, (await player()).id),
      );
      return { picture: emojiSummary(recording.ghost) };
    },
  ),
  route("GET /api/daily/:difficulty/:date/histogram", (input, { site }) =>
    site.leaderboards.histogram({
      difficulty: input.difficulty,
      date: site.calendar.resolve(input.date),
    }),
  ),
];
