import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";
import { assemble, type SiteDependencies } from "./assemble";
import type { Config } from "./config";
import { createHandler, type Handler } from "./http/handler";
import type { Pages } from "./http/pages/next";
import { replayActions } from "./operator/take-action";
import { Cluster } from "./runtime/cluster";
import { heartbeat, startScheduledTasks } from "./schedule";
import type { Site } from "./site";
import { LeaderboardSubscribers } from "./socket/leaderboard-socket";
import { createListener, limitConnections, listen } from "./socket/listener";
import { serveRooms } from "./socket/room-socket";

export interface RunningSite {
  readonly site: Site;
  readonly address: AddressInfo;
  /**
   * Lets running commands finish, then disconnects so that every client reconnects. Rejects if the database
   * is not closed cleanly.
   */
  stop(): Promise<void>;
}

interface Dependencies extends Omit<SiteDependencies, "cluster" | "identity"> {
  readonly startPages: (server: HttpServer) => Pages | Promise<Pages>;
  readonly isDevelopment?: boolean;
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
  { startPages, isDevelopment = false, ...deps }: Dependencies,
): Promise<RunningSite> {
  const { store, monitor } = deps;
  // These run in reverse order on stopping.
  const cleanups: (() => unknown)[] = [];
  async function cleanUp(): Promise<void> {
    for (const end of cleanups.reverse()) await Promise.resolve().then(end).catch(monitor.onError);
    await store.close();
  }
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= cleanUp());

  // socket.io wraps the listener that it finds, and the handler needs parts that need socket.io.
  let handle: Handler | undefined = undefined;
  const { server, io } = createListener(
    (request, response) => void handle?.(request, response),
    isDevelopment,
  );
  try {
    const identity = await store.site.initialise(config.timeZone);
    const cluster =
      config.redisUrl === undefined
        ? undefined
        : await Cluster.join(
            config.redisUrl,
            await store.site.clusterId(identity.dailySecret),
            monitor.logger,
          );
    cleanups.push(() => cluster?.close());

    const site = await assemble(config, { ...deps, cluster, identity });
    cleanups.push(() =>
      Promise.all(Object.values(site.solvers).map(({ thread }) => thread.close())),
    );
    cleanups.push(() => site.backups?.stop());
    cleanups.push(() => site.packer.stop());
    // Before anybody can see what a restored backup has brought back.
    await site.deletions.resume().catch(monitor.onError);
    await replayActions(store).catch(monitor.onError);
    site.metrics.gauge("sockets", "Open connections.", () => io.engine.clientsCount);
    limitConnections({ server, io }, site.proxies, config);
    serveRooms(io, site);
    const subscribers = new LeaderboardSubscribers(io, site);
    site.bus.subscribe("leaderboards-changed", ({ topics }) => cluster?.announce(topics));
    cluster?.deliverTo({
      onRoomMessage: (id, message) => site.rooms.find(id)?.onNodeMessage(message),
      onChanged: (topics) => subscribers.markChanged(topics),
    });

    const pages = await startPages(server);
    cleanups.push(() => pages.close());
    await listen(server, config);
    const address = server.address() as AddressInfo;
    handle = createHandler(site, pages.handle, address, isDevelopment);
    cleanups.push(async () => {
      const deadline = performance.now() + DRAIN_MS;
      server.close();
      await drain(site, deadline);
      io.engine.close();
      server.closeAllConnections();
      // Record everyone's leaving. Any that is missed is dated by the last heartbeat.
      await Promise.all([drain(site, deadline), heartbeat(site)]);
    });
    cleanups.push(startScheduledTasks(site, subscribers, cluster));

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
