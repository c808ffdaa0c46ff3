import type { Socket } from "socket.io";
import type { Channel } from "../rooms/connection";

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

let last: { message?: object; packet: string } = { packet: "" };

/**
 * socket.io's own packet for an event. Its `emit` would search each message for binary data and
 * encode it anew for every tab, and a room sends its tabs one and the same, one after another.
 */
function packetOf(name: string, message: object): string {
  if (message !== last.message) last = { message, packet: `2${JSON.stringify([name, message])}` };
  return last.packet;
}

export const channelOf = (socket: Socket): Channel => ({
  drop: () => socket.conn.close(true),
  send: (name, message) => void socket.conn.write(packetOf(name, message)),
  close(why) {
    socket.emit("closed", why);
    socket.disconnect();
  },
});
