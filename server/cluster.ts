import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { RoomId } from "../rooms/log";
import type { Rooms } from "../rooms/rooms";
import type { NodeMessage } from "../rooms/services";

type Addressed = readonly [RoomId, NodeMessage];

/**
 * Carries rooms' news between nodes, over socket.io's Redis adapter. It is only ever a short cut:
 * whatever is lost here, each node finds in the database.
 */
export class Cluster {
  readonly redis: Redis;
  readonly #subscriber: Redis;

  #outgoing: Addressed[] = [];

  constructor(
    url: string,
    private readonly io: Server,
    logger: Logger,
  ) {
    const retryStrategy = (attempt: number): number => Math.min(100 * attempt, 1000);
    // News can't wait for Redis to come back, and must not pile up meanwhile. Subscriptions can.
    this.redis = new Redis(url, { retryStrategy, enableOfflineQueue: false, commandTimeout: 1000 });
    this.#subscriber = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });
    let isAway = false;
    this.#subscriber.on("ready", () => (isAway = false));
    for (const client of [this.redis, this.#subscriber]) {
      client.on("error", (error: Error) => {
        if (!isAway)
          logger.warn(
            { reason: error.message },
            "Redis can't be reached; nodes keep in step through the database",
          );
        isAway = true;
      });
    }
    // The adapter never looks at its publishing's outcome, so a failure would end the process.
    const publish = this.redis.publish.bind(this.redis);
    this.redis.publish = (channel: string | Buffer, message: string | Buffer) =>
      publish(channel, message).catch(() => 0);
    io.adapter(createAdapter(this.redis, this.#subscriber, { key: "seedoku" }));
  }

  /** All that comes of one commit travels together. */
  spread(id: RoomId, message: NodeMessage): void {
    if (this.#outgoing.push([id, message]) > 1) return;
    setImmediate(() => this.io.serverSideEmit("room-messages", this.#outgoing.splice(0)));
  }

  deliverTo(rooms: Rooms): void {
    this.io.on("room-messages", (messages: Addressed[]) => {
      for (const [id, message] of messages) rooms.find(id)?.hear(message);
    });
  }

  close(): void {
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }
}
