import { io, type Socket } from "socket.io-client";
import type { Session } from "../../lib/protocol/http";
import type { Ack, Attendee, OldSnapshot } from "../../lib/protocol/socket";
import type { VisibleEvent } from "../../lib/room/events";
import { search } from "../../lib/solver/search";
import { CELLS, fromLine } from "../../lib/sudoku/grid";
import { until } from "./scratch";

interface Sent {
  token?: string;
  body?: unknown;
  method?: string;
  headers?: Record<string, string>;
}

export async function request(
  url: string,
  path: string,
  { token, body, method = body === undefined ? "GET" : "POST", headers }: Sent = {},
) {
  const response = await fetch(url + path, {
    method,
    headers: { ...(token !== undefined && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

export const newPlayer = async (url: string, name?: string): Promise<Session> =>
  (await request(url, "/api/session", { body: { name } })).body;

export const solutionOf = (givens: string) => search(fromLine(givens), 1).solution ?? [];
export const emptyCells = (grid: string) => CELLS.filter((cell) => grid[cell] === ".");

let clients = 0;
const open = new Set<Socket>();
export const closeBots = () => open.forEach((socket) => open.delete(socket.close()));

/** A program that plays through the public contract alone. */
export class Bot {
  readonly socket: Socket;
  readonly events: VisibleEvent[] = [];
  /** Everything that the server has sent it, acks aside. */
  readonly heard: [string, unknown][] = [];
  snapshot!: OldSnapshot;
  attendees: Attendee[] = [];
  client = `bot-${++clients}`;
  n = 0;

  private constructor(
    readonly url: string,
    readonly room: string,
    readonly session: Session,
    query: object,
    auth: object,
  ) {
    this.socket = io(url, {
      auth: { token: session.token, ...auth },
      query: { room, ...query },
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
    });
    open.add(this.socket);
    this.socket.onAny((name, message) => this.heard.push([name, message]));
    this.socket.on("snapshot", (snapshot) => (this.snapshot = snapshot));
    this.socket.on("events", (events) => this.events.push(...events));
    this.socket.on("presence", (attendees) => (this.attendees = attendees));
  }

  /** Rejects with the server's error if it is turned away. */
  static async join(
    url: string,
    room: string,
    who?: Session | string,
    query: object = {},
    auth: object = {},
  ) {
    const bot = new Bot(
      url,
      room,
      typeof who === "object" ? who : await newPlayer(url, who),
      query,
      auth,
    );
    await new Promise((resolve, reject) => {
      bot.socket.once("snapshot", resolve);
      bot.socket.once("connect_error", (error: Error & { data?: object }) =>
        reject(Object.assign(error, error.data)),
      );
    });
    return bot;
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
    return this.snapshot.view;
  }

  started() {
    return until(async () => (await this.view()).phase === "playing");
  }

  /** Enters the right digits in so many of the cells still empty. */
  async fill(count = 81, more: object = {}) {
    const { givens, grid } = await this.view();
    const solution = solutionOf(givens ?? "");
    return Promise.all(
      emptyCells(grid ?? "")
        .slice(0, count)
        .map((cell) => this.send({ type: "set", cell, digit: solution[cell], ...more })),
    );
  }

  api(path: string, sent: Sent = {}) {
    return request(this.url, `/api/${path}`, { token: this.session.token, ...sent });
  }
}
