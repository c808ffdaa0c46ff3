import type { Day } from "../lib/basics/dates";
import type { PlayerId } from "../lib/room/room";
import type { Tables } from "./store/tables";

export const dailyTopic = ({ difficulty, date }: { difficulty: string; date: Day }): string =>
  `${difficulty}/${date}`;
export const clubTopic = (id: string): string => `club/${id}`;

/** Older leaderboards are seldom open, and their pages catch up when they are looked at. */
const RECENT_RESULTS = 10;

/** The leaderboards that have changed since their open pages were last told. */
export class Changes {
  readonly #topics = new Set<string>();

  constructor(private readonly store: Pick<Tables, "clubs" | "results">) {}

  note(...topics: string[]): void {
    for (const topic of topics) this.#topics.add(topic);
  }

  /** All the leaderboards that show a player's name. */
  async topicsOf(player: PlayerId): Promise<string[]> {
    const clubs = await this.store.clubs.of(player);
    const results = await this.store.results.of(player);
    return [
      ...clubs.map(({ id }) => clubTopic(id)),
      ...results.slice(-RECENT_RESULTS).map(dailyTopic),
    ];
  }

  take(): string[] {
    const topics = [...this.#topics];
    this.#topics.clear();
    return topics;
  }
}
