import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";
import { destination, type Logger, pino } from "pino";
import { Server } from "socket.io";
import { LIMITS } from "../lib/room/limits";
import { assemble, type Assembled } from "./assemble";
import { heartbeat, startChores } from "./chores";
import type { Config } from "./config";
import { createHandler, type Handler } from "./http/handler";
import type { Pages } from "./http/pages";
import { Cluster } from "./socket/cluster";
import { serveLeaderboards } from "./socket/leaderboard-socket";
import { serveRooms } from "./socket/room-socket";
import { type Database, SetupError } from "./store/database";

export interface Running {
  readonly site: Assembled;
  readonly address: AddressInfo;
  /** Lets commands in hand finish, then hangs up so that every client reconnects. */
  stop(): Promise<void>;
}

const DRAIN_MS = 3000;
/** Room for everyone to reconnect at once. */
const BACKLOG = 4096;

const createLogger = (level: Config["logLevel"]): Logger =>
  pino({ level }, destination({ fd: 2, sync: true }));

async function listen(server: HttpServer, { port, host }: Config): Promise<void> {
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

/** Serves a site on one port: pages, API and sockets. It owns the database from here on. */
export async function start(
  config: Config,
  database: Database,
  startPages: (server: HttpServer) => Promise<Pages>,
  { isDevelopment = false, steadyTime = () => performance.now() } = {},
): Promise<Running> {
  const logger = createLogger(config.logLevel);
  // socket.io wraps the listener that it finds, and the handler needs parts that need socket.io.
  let handle: Handler | undefined = undefined;
  const server = createServer((request, response) => void handle?.(request, response));
  const io = new Server(server, {
    // A message a little too large is answered, with the limit. Far past it, the socket is closed.
    maxHttpBufferSize: 4 * LIMITS.socketMessageBytes,
    serveClient: false,
    pingInterval: 15_000,
    pingTimeout: 15_000,
    destroyUpgrade: !isDevelopment,
  });
  const cluster =
    config.redisUrl === undefined ? undefined : new Cluster(config.redisUrl, io, logger);

  const site = await assemble(
    config,
    database,
    logger,
    {
      redis: cluster?.redis,
      spread: (id, message) => cluster?.spread(id, message),
    },
    steadyTime,
  );
  site.metrics.gauge("sockets", "Open connections.", () => io.engine.clientsCount);
  cluster?.deliverTo(site.rooms);
  serveRooms(io, site);
  const tellOfChanges = serveLeaderboards(io, site);
  const pages = await startPages(server);
  handle = createHandler(site, pages.handle, isDevelopment);
  const stopChores = startChores(site, tellOfChanges);

  async function stop(): Promise<void> {
    stopChores();
    server.close();
    const deadline = performance.now() + DRAIN_MS;
    async function drain(): Promise<void> {
      await setImmediate();
      while (site.rooms.all.some(({ isBusy }) => isBusy) && performance.now() < deadline)
        await setTimeout(5);
      await setImmediate();
    }
    await drain();
    io.engine.close();
    server.closeAllConnections();
    // Everyone's leaving goes in the logs. Whatever doesn't get there is dated by the last heartbeat.
    await Promise.all([drain(), heartbeat(site).catch(site.services.onError)]);
    cluster?.close();
    await Promise.all([pages.close(), site.close()]);
  }

  await listen(server, config).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const address = server.address() as AddressInfo;
  logger.info(
    { port: address.port, database: database.location, cluster: cluster !== undefined },
    "serving",
  );
  return { site, address, stop };
}
