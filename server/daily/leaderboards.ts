import type { Club, Histogram, Leaderboard } from "@/lib/protocol/http";
import type { DailyKey } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import { type ClubLeaderboard, loadClubLeaderboard, viewClub } from "../clubs/club-leaderboard";
import { SharedReads } from "../runtime/shared-reads";
import type { ResultsPage } from "../store/daily/results";
import type { Tables } from "../store/tables";
import { dailyTopic } from "./leaderboard-changes";

/** Reads leaderboards. Callers who ask at the same time share one read. */
export class Leaderboards {
  readonly #pages = new SharedReads<ResultsPage>();
  readonly #histograms = new SharedReads<Histogram>();
  readonly #clubs = new SharedReads<ClubLeaderboard>();

  constructor(private readonly reader: Tables) {}

  async page(
    daily: DailyKey,
    { offset, limit }: { offset: number; limit: number },
    viewer: PlayerId | undefined,
  ): Promise<Leaderboard> {
    const { total, rows, standings } = await this.#pages.read(
      `${dailyTopic(daily)}/${offset}/${limit}`,
      viewer,
      (viewers) => this.reader.results.page(daily, offset, limit, viewers),
    );
    const entries = rows.map(({ playerId, name, avatar, nth, timeMs }, index) => ({
      rank: offset + index + 1,
      name,
      avatar,
      nth,
      timeMs,
      me: playerId === viewer || undefined,
    }));
    return { date: daily.date, total, entries, me: standings.get(viewer ?? "") };
  }

  histogram(daily: DailyKey): Promise<Histogram> {
    return this.#histograms.read(dailyTopic(daily), undefined, () =>
      this.reader.results.histogram(daily),
    );
  }

  async club(id: string, viewer: PlayerId, daily: DailyKey): Promise<Club> {
    const table = await this.#clubs.read(`${id}/${dailyTopic(daily)}`, undefined, () =>
      loadClubLeaderboard(this.reader.clubs, id, daily),
    );
    return viewClub(table, viewer);
  }
}
