import { once } from "node:events";
import { Redis, ReplyError } from "ioredis";
import type { Logger } from "pino";
import { randomCode } from "@/lib/basics/random";
import type { RoomEvent } from "@/lib/room/events";
import type { Reaction } from "@/lib/room/reactions";
import type { PlayerId } from "@/lib/room/room";
import type { Cell } from "@/lib/sudoku/grid";
import { SetupError } from "./setup-error";

/** Redis answers in microseconds, so one that is silent for this long is frozen or out of reach. */
const SILENCE_MS = 400;
const PING_MS = 250;
/** No room's id is this short. */
const LEADERBOARDS = "leaderboards";

export type NodeMessage =
  | { readonly type: "events"; readonly events: readonly RoomEvent[] }
  | { readonly type: "cursor"; readonly player: PlayerId; readonly cell: Cell | null }
  | { readonly type: "point"; readonly player: PlayerId; readonly cell: Cell }
  | { readonly type: "react"; readonly player: PlayerId; readonly reaction: Reaction };

export interface NodeChannel {
  /** Until `unsubscribe`, other nodes' messages about this room are delivered. */
  subscribe(id: string): void;
  unsubscribe(id: string): void;
  publish(id: string, message: NodeMessage): void;
}

interface Listener {
  onRoomMessage(id: string, message: NodeMessage): void;
  onChanged(topics: readonly string[]): void;
}

const ignore = (): void => undefined;

/**
 * Sends messages between nodes, on a Redis channel for each room. It only saves time: each node can find
 * the same in the database.
 */
export class Cluster implements NodeChannel {
  readonly redis: Redis;
  /** Channels ignore Redis's database number, so every name begins with the site's id. */
  readonly prefix: string;
  readonly #subscriber: Redis;
  /** Begins each message, since a node also hears its own. */
  readonly #signature = randomCode(8);
  readonly #channels = new Set<string>([LEADERBOARDS]);
  #pinging: NodeJS.Timeout | undefined;

  private constructor(url: string, siteId: string) {
    const options = {
      retryStrategy: (attempt: number) => Math.min(100 * attempt, 1000),
      connectTimeout: 2000,
      socketTimeout: SILENCE_MS,
      commandTimeout: SILENCE_MS,
      // Drop messages while Redis is down, so that they don't pile up.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    };
    this.redis = new Redis(url, options).on("error", ignore);
    this.#subscriber = new Redis(url, options).on("error", ignore);
    this.prefix = `seedoku:${siteId}:`;
    this.#subscriber.on("ready", () => this.#subscribeAll([...this.#channels]));
  }

  /** Throws if Redis rejects the credentials. If it can't be reached, that is only logged. */
  static async join(url: string, siteId: string, logger: Logger): Promise<Cluster> {
    const cluster = new Cluster(url, siteId);
    const clients = [cluster.redis, cluster.#subscriber];
    try {
      await Promise.all(clients.map((client) => once(client, "ready")));
    } catch (error) {
      if (
        error instanceof ReplyError &&
        /^(WRONGPASS|NOAUTH|NOPERM)/.test((error as Error).message)
      ) {
        cluster.close();
        throw new SetupError(
          `Redis refused the connection: ${(error as Error).message} Check the user and password in REDIS_URL, as in redis://:PASSWORD@HOST.`,
        );
      }
    }
    // Start logging only now, so that a rejection is reported once.
    cluster.#logAbsences(logger);
    cluster.#pinging = setInterval(() => {
      for (const client of clients) client.ping().catch(ignore);
    }, PING_MS).unref();
    return cluster;
  }

  get isUp(): boolean {
    return this.redis.status === "ready" && this.#subscriber.status === "ready";
  }

  subscribe(id: string): void {
    this.#channels.add(id);
    this.#subscribeAll([id]);
  }

  unsubscribe(id: string): void {
    this.#channels.delete(id);
    this.#subscriber.unsubscribe(this.prefix + id).catch(ignore);
  }

  publish(id: string, message: NodeMessage): void {
    this.#send(id, message);
  }

  announce(topics: readonly string[]): void {
    this.#send(LEADERBOARDS, topics);
  }

  deliverTo(listener: Listener): void {
    this.#subscriber.on("message", (channel: string, text: string) => {
      if (text.startsWith(this.#signature)) return;
      const name = channel.slice(this.prefix.length);
      const message: unknown = JSON.parse(text.slice(this.#signature.length));
      if (name === LEADERBOARDS) listener.onChanged(message as string[]);
      else listener.onRoomMessage(name, message as NodeMessage);
    });
  }

  close(): void {
    clearInterval(this.#pinging);
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }

  #subscribeAll(names: readonly string[]): void {
    for (const name of names) this.#subscriber.subscribe(this.prefix + name).catch(ignore);
  }

  #send(name: string, message: object): void {
    this.redis.publish(this.prefix + name, this.#signature + JSON.stringify(message)).catch(ignore);
  }

  #logAbsences(logger: Logger): void {
    let isAway = false;
    this.#subscriber.on("error", (error: Error) => {
      if (isAway) return;
      isAway = true;
      logger.warn(
        { reason: error.message },
        "Redis can't be reached; nodes keep in step through the database",
      );
    });
    this.#subscriber.on("ready", () => {
      if (isAway) logger.info("Redis is back");
      isAway = false;
    });
  }
}
