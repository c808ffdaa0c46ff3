import { onTestFinished } from "vitest";
import { type Config, readConfig } from "@/server/config";
import { type JobThread, startJobThread } from "@/server/engine/solver-thread";
import { start } from "@/server/main";
import { createMonitor } from "@/server/runtime/monitor";
import type { Database } from "@/server/store/db/database";
import { openDatabase } from "@/server/store/db/open";
import { createStore } from "@/server/store/store";
import { BareClient, Bot, hasBotsOn, siteTimers } from "./bot";
import { newPlayer, request } from "./http";
import { scratchDatabase, until } from "./scratch";

export const NOON = Date.parse("2026-12-25T12:00:00Z");
export const DAY_MS = 86_400_000;

const noPages = async () => ({
  handle: async (_: unknown, response: { end(): void }) => response.end(),
  close: async () => undefined,
});

const idleThreads: JobThread[] = [];

/** A new solver thread costs more than most tests do, so a site borrows ones that have been used before. */
function borrowThread(): JobThread {
  const thread = idleThreads.pop() ?? startJobThread(() => undefined);
  return {
    run: (job) => thread.run(job),
    wake: () => undefined,
    close: async () => void idleThreads.push(thread),
    get workers() {
      return thread.workers;
    },
  };
}

/** The real server, on a real database, without its pages and the store's threads. Its clock moves only when told to. */
export async function startSite(settings: Record<string, string> = {}, now = NOON) {
  const parsed = readConfig({
    PORT: "0",
    HOST: "127.0.0.1",
    DATABASE_URL: scratchDatabase(),
    SEEDOKU_RATE_LIMITS: "off",
    SEEDOKU_LOG_LEVEL: "silent",
    SEEDOKU_BACKUP_FOLDER: "off",
    SEEDOKU_TIME_ZONE: "UTC",
    ...settings,
  });
  if (!parsed.ok) throw new Error(parsed.error);
  let config = parsed.value;
  const { databaseUrl = "" } = config;
  /** How far the wall clock has been set from the true time. */
  let error = 0;
  let database: Database;
  async function run(port: number) {
    database = {
      ...(await openDatabase(databaseUrl, { role: "writer", backupFolder: config.backupFolder })),
      now: () => now + error,
    };
    const parts = {
      store: createStore(database),
      monitor: createMonitor(config),
      startPages: noPages,
    };
    return start(
      { ...config, port },
      { ...parts, steadyTime: () => now, startThread: borrowThread },
    );
  }
  let running = await run(0);
  onTestFinished(() => running.stop());
  const { port } = running.address;
  const url = `http://127.0.0.1:${port}`;
  siteTimers.set(url, () => now);
  onTestFinished(() => void siteTimers.delete(url));

  const site = {
    url,
    databaseUrl,
    get database() {
      return database;
    },
    get parts() {
      return running.site;
    },
    get prisma() {
      return database.prisma;
    },
    skip(ms: number) {
      now += ms;
      running.site.rooms.tick();
    },
    /** Sets the machine's clock back or forward. No time passes. */
    async stepClock(ms: number) {
      error += ms;
      await running.site.clock.sync();
    },
    async restart(afterMs = 0, changes: Partial<Config> = {}) {
      await running.stop();
      await until(() => !hasBotsOn(url));
      config = { ...config, ...changes };
      now += afterMs;
      running = await run(port);
    },
    /** Closes a bot's connection, and waits until its room has taken that in. */
    async leave(bot: BareClient) {
      const open = () => running.site.rooms.all.flatMap(({ connections }) => connections).length;
      const before = open();
      bot.socket.close();
      await until(() => open() < before && !running.site.rooms.all.some(({ isBusy }) => isBusy));
    },
    now: () => running.site.clock.now(),
    player: (name?: string) => newPlayer(url, name),
    join: (room: string, who?: Parameters<typeof Bot.join>[2], query?: object, auth?: object) =>
      Bot.join(url, room, who, query, auth),
    joinBare: (room: string, who?: Parameters<typeof Bot.join>[2], query?: object, auth?: object) =>
      BareClient.join(url, room, who, query, auth),
    request: (path: string, sent?: Parameters<typeof request>[2]) => request(url, path, sent),
    /** A race that is under way. The first of its players is the host. */
    async race(room: string, ...names: string[]) {
      const bots: Bot[] = [];
      for (const name of names) bots.push(await site.join(room, name));
      await bots[0].send({ type: "start" });
      site.skip(3000);
      for (const bot of bots) await bot.started();
      return bots;
    },
    /** Somebody who has solved today's puzzle in this time. */
    async daily(who: Parameters<typeof Bot.join>[2], ms: number, room = "daily/easy/today") {
      const bot = await site.join(room, who);
      await bot.send({ type: "start" });
      site.skip(ms);
      await bot.fill();
      return bot;
    },
  };
  return site;
}
