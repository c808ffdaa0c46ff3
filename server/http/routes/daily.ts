import { addDays, type Day } from "@/lib/basics/dates";
import type { Daily } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import { emojiSummary } from "@/lib/room/view/emoji-summary";
import { loadStreak } from "../../daily/streak";
import type { Site } from "../../site";
import type { DayRange } from "../../store/daily/results";
import { route, type Route } from "../route";

type Progress = Pick<Daily, "streak" | "results" | "unsolved" | "barred">;

const NO_PROGRESS: Progress = { streak: 0, results: [], unsolved: [] };

async function progressOf(
  { daily, store }: Site,
  player: PlayerId,
  today: Day,
  days: DayRange,
): Promise<Progress> {
  const { results, players } = store.reader;
  const recent = await results.unsolvedBy(player, { from: addDays(today, -1) });
  const running = recent.filter((attempt) => daily.isInTime(attempt)).map(({ date }) => date);
  return {
    streak: await loadStreak((count) => results.latestDays(player, today, count), today, running),
    results: await results.of(player, days),
    unsolved: (await results.unsolvedBy(player, days)).map((attempt) => {
      const { date, difficulty, gaveUp } = attempt;
      return { date, difficulty, gaveUp, inTime: daily.isInTime(attempt) };
    }),
    barred: (await players.isBarred(player)) || undefined,
  };
}

export const DAILY_ROUTES: readonly Route[] = [
  route("GET /api/daily", async (input, { site, session }) => {
    const { calendar, daily } = site;
    const player = (await session())?.player;
    const today = calendar.today();
    // A range may reach into the future, as this month does.
    const [from, to] = [input.from, input.to].map((day) => (day === "today" ? today : day));
    return {
      today,
      now: calendar.now(),
      endsAt: calendar.endOf(today),
      timeZone: calendar.timeZone,
      ...(player ? await progressOf(site, player.id, today, { from, to }) : NO_PROGRESS),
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
