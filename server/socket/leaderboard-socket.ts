import type { Server, Socket } from "socket.io";
import { Problem } from "@/lib/protocol/errors";
import { parse } from "@/lib/protocol/fields";
import {
  leaderboardQuerySchema,
  type LeaderboardUpdate,
  subscriptionSchema,
} from "@/lib/protocol/socket";
import { dailyKeysOf } from "@/lib/room/daily";
import { requireSession } from "../access/callers";
import { clubTopic, dailyTopic } from "../daily/leaderboard-changes";
import { createPacer } from "../runtime/pacer";
import { Throttle } from "../runtime/throttle";
import type { Site } from "../site";
import { acceptConnections } from "./accept";
import { dropIfSlow } from "./channel";

/** The more rows were sent, the longer the pause before the next. No page is ever five seconds behind. */
const PAUSE_MS = { min: 500, perRow: 0.08, max: 3500 };
/** Any message costs about as much as this many rows. */
const ROWS_PER_MESSAGE = 20;

const rowsIn = ({ leaderboard, club }: LeaderboardUpdate = {}): number =>
  ROWS_PER_MESSAGE + (leaderboard?.entries.length ?? 0) + (club?.members.length ?? 0);

interface Subscriber {
  readonly socket: Socket;
  readonly topics: readonly string[];
  /** Loads what it `shows`. Without that, it is only told that there was a change. */
  readonly read?: () => Promise<LeaderboardUpdate>;
  isStale: boolean;
}

async function admit(
  { callers, limiter, calendar, leaderboards }: Site,
  socket: Socket,
): Promise<Subscriber> {
  const { request, handshake } = socket;
  await limiter.spend("requests", callers.of(request));
  const { difficulty, date } = parse(leaderboardQuerySchema, handshake.query);
  const daily = { difficulty, date: calendar.resolve(date) };
  const { shows, token } = parse(subscriptionSchema, handshake.auth);
  const topics = [dailyTopic(daily)];
  if (!shows) return { socket, topics, isStale: false };

  if (token === undefined) callers.checkOrigin(request);
  const session = await callers.session(request, token);
  // It starts out stale, to cover whatever happened while it was not listening.
  if ("club" in shows) {
    const viewer = requireSession(session).player.id;
    const read = async (): Promise<LeaderboardUpdate> => ({
      club: await leaderboards.club(shows.club, viewer, daily),
    });
    const all = [...dailyKeysOf(daily.date).map(dailyTopic), clubTopic(shows.club)];
    return { socket, topics: all, read, isStale: true };
  }
  const read = async (): Promise<LeaderboardUpdate> => {
    const [leaderboard, histogram] = await Promise.all([
      leaderboards.page(daily, shows, session?.player.id),
      leaderboards.histogram(daily),
    ]);
    return { leaderboard, histogram };
  };
  return { socket, topics, read, isStale: true };
}

export class LeaderboardSubscribers {
  readonly #subscribers = new Set<Subscriber>();
  readonly #inTurn = createPacer(8);
  readonly #throttle = new Throttle(
    () => this.#updateAll(),
    (_, rows = 0) => Math.min(PAUSE_MS.max, PAUSE_MS.min + PAUSE_MS.perRow * rows),
  );

  constructor(
    io: Server,
    private readonly site: Site,
  ) {
    acceptConnections(
      io.of("/leaderboard"),
      site,
      (socket) => admit(site, socket),
      (socket, subscriber) => {
        this.#subscribers.add(subscriber);
        socket.on("disconnect", () => this.#subscribers.delete(subscriber));
        dropIfSlow(socket);
        if (subscriber.isStale) void this.#throttle.run();
      },
    );
    site.bus.subscribe("leaderboards-changed", ({ topics }) => this.markChanged(topics));
  }

  /** Pass `all` if any leaderboard may have changed. */
  markChanged(topics: readonly string[] | "all"): void {
    const changed = new Set(topics === "all" ? [] : topics);
    for (const subscriber of this.#subscribers)
      subscriber.isStale ||=
        topics === "all" || subscriber.topics.some((topic) => changed.has(topic));
    void this.#throttle.run();
  }

  /** Gives the number of rows sent. */
  async #updateAll(): Promise<number> {
    const stale = [...this.#subscribers].filter(({ isStale }) => isStale);
    const rows = await Promise.all(stale.map((subscriber) => this.#update(subscriber)));
    return rows.reduce((sum, each) => sum + each, 0);
  }

  async #update(subscriber: Subscriber): Promise<number> {
    subscriber.isStale = false;
    let update: LeaderboardUpdate | undefined;
    try {
      update = await subscriber.read?.();
    } catch (error) {
      // After a refusal, as for a club that has ended, a bare `changed` makes the client ask for itself.
      if (!(error instanceof Problem)) {
        this.site.onError(error);
        subscriber.isStale = true;
        void this.#throttle.run();
        return rowsIn();
      }
    }
    await this.#inTurn();
    subscriber.socket.emit("changed", ...(update ? [update] : []));
    return rowsIn(update);
  }
}
