import type { Socket } from "socket.io-client";
import type { Instant } from "../basics/time";
import type { Ack, ClientMessages, ServerMessages } from "../protocol/socket";
import type { NumberedCommand } from "../room/commands";

export type RoomSocket = Socket<ServerMessages, ClientMessages>;

export interface Transport {
  readonly send: (command: NumberedCommand, answer: (ack: Ack) => void) => void;
  readonly sync: () => void;
  readonly requestTime: (answer: (time: Instant) => void) => void;
  readonly reportCaughtUp: (at: Instant) => void;
  /** Drops the connection, so that it is made again. */
  readonly reconnect: () => void;
}

export const transportOf = (socket: RoomSocket): Transport => ({
  send: (command, answer) => socket.emit("command", command, answer),
  sync: () => socket.emit("sync"),
  requestTime: (answer) => socket.emit("time", answer),
  reportCaughtUp: (at) => socket.emit("caught-up", { at }),
  reconnect: () => socket.connected && socket.io.engine.close(),
});
