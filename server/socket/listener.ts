import { once } from "node:events";
import { createServer, type RequestListener, type Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import type { Problem } from "@/lib/protocol/errors";
import { LIMITS } from "@/lib/room/limits";
import type { Proxies } from "../access/proxies";
import { Quota } from "../access/quota";
import type { Config } from "../config";
import { SetupError } from "../runtime/setup-error";
import { connectError } from "./accept";
import { batchWrites } from "./batch-writes";

/* The site's one port, and how much of it one address may take up. */

/** Room for everyone to reconnect at once. */
const BACKLOG = 4096;
const REQUEST_MS = 30_000;
/** Longer than Caddy's two minutes and nginx's one, or a proxy would send on a connection that is just closing. */
const KEEP_ALIVE_MS = 130_000;
/** A socket that is over the quota stays open this long, to receive the error. */
const CLOSE_DELAY_MS = 3000;

interface Listener {
  readonly server: HttpServer;
  readonly io: Server;
}

export function createListener(handle: RequestListener, isDevelopment: boolean): Listener {
  const server = createServer(
    {
      requestTimeout: REQUEST_MS,
      headersTimeout: REQUEST_MS,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectionsCheckingInterval: 5000,
    },
    handle,
  );
  const io = new Server(server, {
    // A message a little too large is answered, with the limit. Far past it, the socket is closed.
    maxHttpBufferSize: 4 * LIMITS.socketMessageBytes,
    serveClient: false,
    pingInterval: 15_000,
    pingTimeout: 15_000,
    destroyUpgrade: !isDevelopment,
  });
  io.engine.on("connection", batchWrites);
  return { server, io };
}

export function limitConnections({ server, io }: Listener, proxies: Proxies, config: Config): void {
  const connections = new Quota("connections", config);
  server.on("connection", (socket) => {
    const address = proxies.peer(socket);
    if (address === null) return;
    const problem = connections.check(address);
    if (!problem) return connections.take(address, socket);
    const answer = `HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: application/json\r\n\r\n`;
    socket.end(answer + JSON.stringify({ error: problem.wire }), () => socket.destroy());
  });

  // Sockets are counted apart from connections, which proxies and long polling make unreliable.
  const sockets = new Quota("sockets", config);
  const refused = new WeakMap<Socket["conn"], Problem>();
  io.engine.on("connection", (socket: Socket["conn"]) => {
    const address = proxies.address(socket.request);
    const problem = sockets.check(address);
    if (!problem) return sockets.take(address, socket);
    refused.set(socket, problem);
    setTimeout(() => socket.close(true), CLOSE_DELAY_MS).unref();
  });
  for (const namespace of ["/", "/leaderboard"]) {
    io.of(namespace).use(({ conn }, next) => {
      const problem = refused.get(conn);
      next(problem && connectError(problem));
    });
  }
}

export async function listen(server: HttpServer, { port, host }: Config): Promise<void> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new SetupError(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`,
      );
    throw new SetupError(
      `Can't listen on ${host ?? "this machine"}, port ${port}: ${message}. Choose another with --host and --port.`,
    );
  }
}
