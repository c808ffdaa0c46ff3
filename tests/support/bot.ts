import type { Rules } from "@/lib/sudoku/rules";
import { io, type Socket } from "socket.io-client";
import { RoomClient } from "@/lib/client/room-client";
import { transportOf } from "@/lib/client/transport";
import type { Session } from "@/lib/protocol/http";
import type { Ack, Attendee, Snapshot } from "@/lib/protocol/socket";
import type { Command } from "@/lib/room/commands";
import type { VisibleEvent } from "@/lib/room/events";
import { givensOf, gridFor } from "@/lib/room/room";
import { solutionsOf } from "@/lib/solver/any-search";
import { cellsWhere, fromLine, toLine } from "@/lib/sudoku/grid";
import { newPlayer, request, type Sent } from "./http";
import { until } from "./scratch";

export const solutionOf = (givens: string, rules?: Rules) =>
  solutionsOf(fromLine(givens), 1, rules).solution ?? [];
export const emptyCells = (grid: string) => cellsWhere(grid.split(""), (each) => each === ".");

let clients = 0;
const open = new Set<BareClient>();
export const closeBots = () => open.forEach((bot) => open.delete(bot) && bot.close());
/** Whether any client still believes that it is connected to this address. */
export const hasBotsOn = (url: string) =>
  [...open].some((bot) => bot.url === url && bot.socket.connected);

/** A program with nothing but a socket and no options. It is for tests of what the real client would hide, such as a retry. */
export class BareClient {
  readonly socket: Socket;
  readonly events: VisibleEvent[] = [];
  /** Everything that the server has sent it, acks aside. */
  readonly heard: [string, unknown][] = [];
  snapshot!: Snapshot;
  attendees: Attendee[] = [];
  client = `bot-${++clients}`;
  n = 0;

  constructor(
    readonly url: string,
    readonly room: string,
    readonly session: Session,
    query: object,
    auth: object,
  ) {
    this.socket = io(url, {
      auth: (send) => send({ token: session.token, ...this.options(), ...auth }),
      query: { room, ...query },
      transports: ["websocket"],
      forceNew: true,
      // The test's own limit ends a wait. A crowd on a busy machine may need more than socket.io's 20 seconds.
      timeout: 180_000,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
    });
    open.add(this);
    this.socket.onAny((name, message) => this.heard.push([name, message]));
    this.socket.on("snapshot", (snapshot) => (this.snapshot = snapshot));
    this.socket.on("events", (events) => this.events.push(...events));
    this.socket.on("presence", (attendees) => (this.attendees = attendees));
  }

  /** Rejects with the server's error if it is turned away. */
  static async join<Kind extends BareClient>(
    this: new (...args: ConstructorParameters<typeof BareClient>) => Kind,
    url: string,
    room: string,
    who?: Session | string,
    query: object = {},
    auth: object = {},
  ) {
    const session = typeof who === "object" ? who : await newPlayer(url, who);
    const bot = new this(url, room, session, query, auth);
    await new Promise((resolve, reject) => {
      bot.socket.once("snapshot", resolve);
      bot.socket.once("connect_error", (error: Error & { data?: object }) =>
        reject(Object.assign(error, error.data)),
      );
    });
    await bot.settle();
    return bot;
  }

  options() {
    return {};
  }

  /** Waits until what it sends in answer to a snapshot has arrived, so that a test can move the clock. */
  async settle() {}

  close() {
    this.socket.close();
  }

  get id() {
    return this.session.player.id;
  }

  get givens() {
    return this.snapshot.view.givens ?? "";
  }

  send(command: object): Promise<Ack> {
    return this.socket
      .timeout(60_000)
      .emitWithAck("command", { client: this.client, n: ++this.n, ...command });
  }

  /** The error's code, or "ok". */
  async outcome(command: object) {
    const ack = await this.send(command);
    return ack.ok ? "ok" : ack.error.code;
  }

  async view() {
    await this.socket.timeout(60_000).emitWithAck("sync");
    await this.settle();
    return this.snapshot.view;
  }

  started() {
    return until(async () => (await this.view()).phase === "playing");
  }

  /** Enters the right digits in so many of the cells still empty. */
  async fill(count = 81, more: object = {}) {
    const { givens, grid, rules } = await this.view();
    return this.enter(givens ?? "", grid ?? "", count, more, rules);
  }

  protected enter(givens: string, grid: string, count: number, more: object, rules?: Rules) {
    const solution = solutionOf(givens, rules);
    return Promise.all(
      emptyCells(grid)
        .slice(0, count)
        .map((cell) => this.send({ type: "set", cell, digit: solution[cell], ...more })),
    );
  }

  api(path: string, sent: Sent = {}) {
    return request(this.url, `/api/${path}`, { token: this.session.token, ...sent });
  }
}

/** The steady timers of sites whose clocks a test moves, by address. */
export const siteTimers = new Map<string, () => number>();

/** The pages' own client, on a real socket. */
export class Bot extends BareClient {
  readonly roomClient: RoomClient = new RoomClient(this.client, {
    ...transportOf(this.socket),
    // On a busy machine, silence is no sign of a dead connection.
    reconnect: () => undefined,
    steadyTime: siteTimers.get(this.url) ?? (() => performance.now()),
    isAway: () => false,
    onChange: () => undefined,
  });
  readonly #ticker = setInterval(() => this.roomClient.tick(), 1000).unref();

  constructor(...args: ConstructorParameters<typeof BareClient>) {
    super(...args);
    this.socket
      .on("snapshot", (snapshot) => this.roomClient.onSnapshot(snapshot))
      .on("events", (events) => this.roomClient.onEvents(events))
      .on("disconnect", () => this.roomClient.onDisconnect());
  }

  /** The room as its replica has it. */
  get replica() {
    if (!this.roomClient.confirmed) throw new Error("No snapshot has come yet.");
    return this.roomClient.confirmed.room;
  }

  override options() {
    return this.roomClient.handshakeOptions();
  }

  override send(command: object) {
    if (["client", "n", "after"].some((field) => field in command))
      throw new Error("The real client numbers its own commands. Use a BareClient.");
    return this.roomClient.submit(command as Command);
  }

  override async settle() {
    // A removed player is disconnected straight after the snapshot.
    await this.socket
      .timeout(60_000)
      .emitWithAck("time")
      .catch(() => undefined);
  }

  /** While disconnected, enters right digits as of this time. Then it reconnects, and waits for the answers. */
  async fillOffline(madeAt: number, count = 81) {
    const grid = toLine(gridFor(this.replica, this.id));
    const acks = this.enter(
      toLine(givensOf(this.replica)),
      grid,
      count,
      { madeAt },
      this.replica.rules,
    );
    this.socket.connect();
    return acks;
  }

  override close() {
    clearInterval(this.#ticker);
    super.close();
  }
}
