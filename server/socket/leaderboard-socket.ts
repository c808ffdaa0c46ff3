import type { Server } from "socket.io";
import { parse } from "../../lib/protocol/fields";
import { leaderboardQuerySchema } from "../../lib/protocol/socket";
import { clubTopic, dailyTopic } from "../changes";
import type { Site } from "../site";
import { dropIfSlow } from "./channel";
import { gate } from "./gate";

/** Serves those who follow a leaderboard. Gives the function that tells them of changes, however many. */
export function serveLeaderboards(io: Server, site: Site): () => void {
  const admit = gate(site, async (socket) => {
    await site.limiter.spend("requests", site.callers.address(socket.request));
    const { difficulty, date, club } = parse(leaderboardQuerySchema, socket.handshake.query);
    await socket.join(dailyTopic({ difficulty, date: site.calendar.resolve(date) }));
    if (club !== undefined) await socket.join(clubTopic(club));
  });
  const followers = io.of("/leaderboard").use(admit).on("connection", dropIfSlow);
  return () => {
    for (const topic of site.changes.take()) followers.to(topic).emit("changed");
  };
}
