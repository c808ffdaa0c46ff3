import type { Server, Socket } from "socket.io";
import { Problem } from "../../lib/protocol/errors";
import { parse } from "../../lib/protocol/fields";
import { followingSchema, leaderboardQuerySchema, type Pushed } from "../../lib/protocol/socket";
import { required } from "../callers";
import { clubTopic, dailyTopic } from "../changes";
import { pacer } from "../pacer";
import { dailiesOf } from "../rooms/daily";
import type { Site } from "../site";
import { dropIfSlow } from "./channel";
import { gate } from "./gate";

/** The more rows were sent, the longer until the next are; but no page is ever five seconds behind. */
const REST_MS_PER_ROW = 0.08;
const LONGEST_REST_MS = 3000;
/** Any message costs about as much as this many rows. */
const ROWS_PER_MESSAGE = 20;

const rowsIn = ({ leaderboard, club }: Pushed = {}): number =>
  ROWS_PER_MESSAGE + (leaderboard?.entries.length ?? 0) + (club?.members.length ?? 0);

interface Follower {
  readonly socket: Socket;
  readonly topics: readonly string[];
  /** What a page is sent. Any other program is told that there was a change, and asks for itself. */
  readonly read?: () => Promise<Pushed>;
  isBehind: boolean;
}

async function admit(
  { callers, limiter, calendar, leaderboards }: Site,
  socket: Socket,
): Promise<Follower> {
  const { request, handshake } = socket;
  await limiter.spend("requests", callers.of(request));
  const { difficulty, date } = parse(leaderboardQuerySchema, handshake.query);
  const daily = { difficulty, date: calendar.resolve(date) };
  const { shows } = parse(followingSchema, handshake.auth);
  const topics = [dailyTopic(daily)];
  if (!shows) return { socket, topics, isBehind: false };

  callers.checkOrigin(request);
  const session = await callers.session(request);
  // A page starts out behind, for whatever happened while it was not listening.
  if ("club" in shows) {
    const viewer = required(session).player.id;
    const read = async (): Promise<Pushed> => ({
      club: await leaderboards.club(shows.club, viewer, daily),
    });
    const all = [...dailiesOf(daily.date).map(dailyTopic), clubTopic(shows.club)];
    return { socket, topics: all, read, isBehind: true };
  }
  const read = async (): Promise<Pushed> => {
    const [leaderboard, histogram] = await Promise.all([
      leaderboards.page(daily, shows, session?.player.id),
      leaderboards.histogram(daily),
    ]);
    return { leaderboard, histogram };
  };
  return { socket, topics, read, isBehind: true };
}

/** Those who follow a leaderboard on this node. */
export class LeaderboardFollowers {
  readonly #followers = new Set<Follower>();
  readonly #inTurn = pacer(8);

  constructor(
    io: Server,
    private readonly site: Site,
  ) {
    gate(
      io.of("/leaderboard"),
      site,
      (socket) => admit(site, socket),
      (socket, follower) => {
        this.#followers.add(follower);
        socket.on("disconnect", () => this.#followers.delete(follower));
        dropIfSlow(socket);
      },
    );
  }

  /** With `all`, any leaderboard may have. */
  noteChanged(topics: readonly string[] | "all"): void {
    if (topics.length === 0) return;
    const changed = new Set(topics === "all" ? [] : topics);
    for (const follower of this.#followers)
      follower.isBehind ||= topics === "all" || follower.topics.some((topic) => changed.has(topic));
  }

  /** Brings up to date all who are behind, and gives the milliseconds to rest before doing so again. */
  async tell(): Promise<number> {
    const behind = [...this.#followers].filter(({ isBehind }) => isBehind);
    const rows = await Promise.all(behind.map((follower) => this.#tell(follower)));
    return Math.min(LONGEST_REST_MS, REST_MS_PER_ROW * rows.reduce((sum, each) => sum + each, 0));
  }

  /** Gives the cost in rows. */
  async #tell(follower: Follower): Promise<number> {
    follower.isBehind = false;
    let pushed: Pushed | undefined;
    try {
      pushed = await follower.read?.();
    } catch (error) {
      // A refusal, as of a club that has ended, is for the page to find out by asking.
      if (!(error instanceof Problem)) {
        this.site.services.onError(error);
        follower.isBehind = true;
        return rowsIn();
      }
    }
    await this.#inTurn();
    if (pushed) follower.socket.emit("pushed", pushed);
    else follower.socket.emit("changed");
    return rowsIn(pushed);
  }
}
