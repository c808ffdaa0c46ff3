import type { Socket } from "socket.io";
import { Encoder, PacketType } from "socket.io-parser";
import type { Broadcast, Channel } from "../rooms/connections/connection";

/** A browser this far behind is cut off. It reconnects to a snapshot, and loses nothing. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** What a packet costs besides its data. Counting it bounds a pile of tiny ones. */
const PACKET_OVERHEAD_BYTES = 100;

export function dropIfSlow({ conn }: Socket): void {
  let unsent = 0;
  conn.on("flush", () => (unsent = 0));
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    unsent += (data?.length ?? 0) + PACKET_OVERHEAD_BYTES;
    if (unsent > MAX_UNSENT_BYTES) conn.close(true);
  });
}

const encoder = new Encoder();
const sockets = new WeakMap<Channel, Socket>();

/**
 * Does what `emit` does, but encodes only once. Using socket.io's rooms would add a tenth to the cost of a
 * move. See `workarounds.test.ts`.
 */
export const broadcast: Broadcast = (to, name, message) => {
  if (to.length === 0) return;
  const packets = encoder.encode({
    type: PacketType.EVENT,
    nsp: "/",
    data: [name, message],
  }) as string[];
  for (const { channel } of to) {
    const socket = sockets.get(channel);
    if (socket?.connected) for (const packet of packets) socket.conn.write(packet);
  }
};

export function channelOf(socket: Socket): Channel {
  const channel: Channel = {
    drop: () => socket.conn.close(true),
    send: (name, message) => void socket.emit<string>(name, message),
    close(why) {
      socket.emit("closed", why);
      socket.disconnect();
    },
  };
  sockets.set(channel, socket);
  return channel;
}
