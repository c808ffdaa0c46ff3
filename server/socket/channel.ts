import type { Server, Socket } from "socket.io";
import type { Broadcast, Channel } from "../rooms/connection";

/** A browser this far behind is cut off. It reconnects to a snapshot, and loses nothing. */
const MAX_UNSENT_BYTES = 1024 * 1024;

export function dropIfSlow({ conn }: Socket): void {
  let unsent = 0;
  conn.on("flush", () => (unsent = 0));
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    // Counting each packet's upkeep too bounds a pile of tiny ones.
    unsent += (data?.length ?? 0) + 100;
    if (unsent > MAX_UNSENT_BYTES) conn.close(true);
  });
}

export const broadcastOn =
  (io: Server): Broadcast =>
  (to, name, message) => {
    // To socket.io, no names at all would mean everyone.
    if (to.length > 0) io.to(to.map(({ channel }) => channel.id)).emit<string>(name, message);
  };

export const channelOf = (socket: Socket): Channel => ({
  id: socket.id,
  drop: () => socket.conn.close(true),
  send: (name, message) => void socket.emit<string>(name, message),
  close(why) {
    socket.emit("closed", why);
    socket.disconnect();
  },
});
