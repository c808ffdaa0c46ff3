import type { Duplex } from "node:stream";
import type { Socket } from "socket.io";

type Connection = Socket["conn"];

/** What engine.io's WebSocket transport and `ws` keep to themselves. See `workarounds.test.ts`. */
interface Internals {
  readonly writeBuffer: readonly unknown[];
  readonly transport: {
    readonly writable: boolean;
    readonly socket?: { readonly _socket: Duplex; send(frame: string): void };
  };
}

/** engine.io's type for a packet that holds a message. */
const MESSAGE = "4";

const due: (() => void)[] = [];

function flushAll(): void {
  for (const flush of due.splice(0)) flush();
}

/** False if they must wait their turn in engine.io: on long polling, or behind a backlog. */
function sendAtOnce(connection: Connection, messages: readonly string[]): boolean {
  const { writeBuffer, transport } = connection as unknown as Internals;
  const { socket } = transport;
  const isClear =
    connection.readyState === "open" && transport.writable && writeBuffer.length === 0;
  if (!isClear || socket?._socket.writableLength !== 0) return false;
  socket._socket.cork();
  for (const message of messages) socket.send(MESSAGE + message);
  socket._socket.uncork();
  return true;
}

/** Makes all that one commit sends to a client, its answers too, one write. engine.io alone takes a system call or two for each message. */
export function batchWrites(connection: Connection): void {
  const write = connection.write.bind(connection);
  let waiting: string[] = [];
  function flush(): void {
    const messages = waiting;
    waiting = [];
    if (!sendAtOnce(connection, messages)) for (const message of messages) write(message);
  }
  connection.write = (message: string) => {
    if (waiting.push(message) === 1 && due.push(flush) === 1) process.nextTick(flushAll);
    return connection;
  };
}
