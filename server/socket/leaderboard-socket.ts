import type { Server } from "socket.io";
import { parse } from "../../lib/protocol/fields";
import { leaderboardQuerySchema } from "../../lib/protocol/socket";
import type { Site } from "../site";
import { dropIfSlow } from "./channel";
import { gate } from "./gate";

/** Tells those who watch a leaderboard that it has changed, however busy, once a `flush`. */
export class LiveLeaderboards {
  readonly #changed = new Set<string>();

  constructor(private readonly io: Server) {}

  serve(site: Site): void {
    const admit = gate(site, async (socket) => {
      await site.limiter.spend("requests", site.callers.address(socket.request));
      const { difficulty, date } = parse(leaderboardQuerySchema, socket.handshake.query);
      await socket.join(`${difficulty}/${site.calendar.resolve(date)}`);
    });
    this.io.of("/leaderboard").use(admit).on("connection", dropIfSlow);
  }

  changed(difficulty: string, date: string): void {
    this.#changed.add(`${difficulty}/${date}`);
  }

  flush(): void {
    for (const leaderboard of this.#changed)
      this.io.of("/leaderboard").to(leaderboard).emit("changed");
    this.#changed.clear();
  }
}
