import type { Day } from "@/lib/basics/dates";
import { dayOf } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import type { Bus } from "../runtime/bus";
import { Throttle } from "../runtime/throttle";
import type { Tables } from "../store/tables";

export const dailyTopic = ({ difficulty, date }: { difficulty: string; date: Day }): string =>
  `${difficulty}/${date}`;
export const clubTopic = (id: string): string => `club/${id}`;

/** Older leaderboards are seldom open, and their pages catch up when they are looked at. */
const RECENT_RESULTS = 10;

const PUBLISH_EVERY_MS = 500;

/** Works out which leaderboards have changed, and publishes them in batches. */
export class LeaderboardChanges {
  readonly #topics = new Set<string>();
  readonly #publisher = new Throttle(
    () => this.#publish(),
    () => PUBLISH_EVERY_MS,
  );

  constructor(
    private readonly bus: Bus,
    private readonly store: Pick<Tables, "clubs" | "results">,
  ) {
    bus.subscribe("finished", ({ room }) => {
      const date = dayOf(room);
      if (date !== null) this.markChanged(dailyTopic({ ...room, date }));
    });
    bus.subscribe("renamed", async ({ player }) =>
      this.markChanged(...(await this.topicsOf(player))),
    );
    bus.subscribe("operator-action", async ({ action }) => {
      if (action.type === "hide-result" || action.type === "show-result")
        this.markChanged(dailyTopic(action));
      if (action.type === "bar" || action.type === "unbar")
        this.markChanged(...(await this.topicsOf(action.player)));
    });
  }

  markChanged(...topics: string[]): void {
    for (const topic of topics) this.#topics.add(topic);
    if (topics.length > 0) void this.#publisher.run();
  }

  async topicsOf(player: PlayerId): Promise<string[]> {
    const clubs = await this.store.clubs.of(player);
    const results = await this.store.results.of(player);
    return [
      ...clubs.map(({ id }) => clubTopic(id)),
      ...results.slice(-RECENT_RESULTS).map(dailyTopic),
    ];
  }

  #publish(): Promise<boolean> {
    const topics = [...this.#topics];
    this.#topics.clear();
    return this.bus.publish({ type: "leaderboards-changed", topics });
  }
}
