import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";
import { assemble } from "./assemble";
import { heartbeat, startChores } from "./chores";
import { Cluster } from "./cluster";
import type { Config } from "./config";
import { createHandler, type Handler } from "./http/handler";
import type { Pages } from "./http/pages/next";
import { boundConnections, createListener, listen } from "./listener";
import type { Monitor } from "./monitor";
import { takeActionsAgain } from "./operator/take-action";
import type { Site } from "./site";
import { LeaderboardFollowers } from "./socket/leaderboard-socket";
import { serveRooms } from "./socket/room-socket";
import type { Store } from "./store/store";

export interface Running {
  readonly site: Site;
  readonly address: AddressInfo;
  /** Lets commands in hand finish, then hangs up so that every client reconnects. Rejects if the database is not closed cleanly. */
  stop(): Promise<void>;
}

interface Parts {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly startPages: (server: HttpServer) => Pages | Promise<Pages>;
  readonly isDevelopment?: boolean;
  readonly steadyTime?: () => number;
}

const DRAIN_MS = 3000;

async function drain({ rooms }: Site, deadline: number): Promise<void> {
  await setImmediate();
  while (rooms.all.some(({ isBusy }) => isBusy) && performance.now() < deadline)
    await setTimeout(5);
  await setImmediate();
}

/** Serves a site on one port: pages, API and sockets. It owns the store from here on. */
export async function start(
  config: Config,
  {
    store,
    monitor,
    startPages,
    isDevelopment = false,
    steadyTime = () => performance.now(),
  }: Parts,
): Promise<Running> {
  // Whatever has been started, to be ended in the opposite order.
  const endings: (() => unknown)[] = [];
  async function endAll(): Promise<void> {
    for (const end of endings.reverse()) await Promise.resolve().then(end).catch(monitor.onError);
    await store.close();
  }
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= endAll());

  // socket.io wraps the listener that it finds, and the handler needs parts that need socket.io.
  let handle: Handler | undefined = undefined;
  const { server, io } = createListener(
    (request, response) => void handle?.(request, response),
    isDevelopment,
  );
  try {
    const founding = await store.identity.found(config.timeZone);
    const cluster =
      config.redisUrl === undefined
        ? undefined
        : await Cluster.join(
            config.redisUrl,
            await store.identity.clusterId(founding.dailySecret),
            monitor.logger,
          );
    endings.push(() => cluster?.close());

    const site = await assemble(config, {
      store,
      monitor,
      cluster,
      founding,
      steadyTime,
    });
    endings.push(() =>
      Promise.all(Object.values(site.solvers).map(({ thread }) => thread.close())),
    );
    endings.push(() => site.backups?.stop());
    // Before anybody can see what a restored backup has brought back.
    await site.deletions.resume().catch(monitor.onError);
    await takeActionsAgain(store).catch(monitor.onError);
    site.metrics.gauge("sockets", "Open connections.", () => io.engine.clientsCount);
    boundConnections({ server, io }, site.proxies, config);
    serveRooms(io, site);
    const followers = new LeaderboardFollowers(io, site);
    cluster?.deliverTo({
      onRoomMessage: (id, message) => site.rooms.find(id)?.hear(message),
      onChanged: (topics) => followers.noteChanged(topics),
    });

    const pages = await startPages(server);
    endings.push(() => pages.close());
    await listen(server, config);
    const address = server.address() as AddressInfo;
    handle = createHandler(site, pages.handle, address, isDevelopment);
    endings.push(async () => {
      const deadline = performance.now() + DRAIN_MS;
      server.close();
      await drain(site, deadline);
      io.engine.close();
      server.closeAllConnections();
      // Everyone's leaving goes in the logs. Whatever doesn't get there is dated by the last heartbeat.
      await Promise.all([drain(site, deadline), heartbeat(site)]);
    });
    endings.push(startChores(site, followers, cluster));

    monitor.logger.info(
      { port: address.port, database: store.location, cluster: cluster !== undefined },
      "serving",
    );
    return { site, address, stop };
  } catch (error) {
    await stop().catch(monitor.onError);
    throw error;
  }
}
