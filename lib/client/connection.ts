import { io, type Socket } from "socket.io-client";
import { drawCode, secureDice } from "../basics/codes";
import type { Instant } from "../basics/time";
import { Problem, type WireError } from "../protocol/errors";
import type {
  Ack,
  Attendee,
  ClientMessages,
  ServerMessages,
  Whereabouts,
} from "../protocol/socket";
import { type Command, isMove, type NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/visible-room";
import type { Cell } from "../sudoku/grid";
import { keepReplica, Outbox, recallReplica } from "./device";
import { lastKnownPlayer, signIn } from "./identity";
import { Observable } from "./observable";
import { RoomClient } from "./room-client";

export interface RoomState {
  readonly status: "connecting" | "online" | "reconnecting";
  readonly visible: VisibleRoom | null;
  readonly attendees: readonly Attendee[];
  /** Moves that the server has yet to answer. */
  readonly waiting: number;
  /** Why the room can't be entered. */
  readonly barred: WireError | null;
}

/** Things that happen once, to be announced. */
type News =
  | { readonly type: "event"; readonly event: VisibleEvent; readonly visible: VisibleRoom }
  | { readonly type: "refusal"; readonly command: NumberedCommand; readonly error: WireError }
  | { readonly type: "point"; readonly player: PlayerId; readonly cell: Cell };

export const CONNECTING: RoomState = {
  status: "connecting",
  visible: null,
  attendees: [],
  waiting: 0,
  barred: null,
};

/** A browser's live link to one room. */
export class Connection {
  readonly state = new Observable(CONNECTING);
  readonly news = new Observable<News | null>(null);
  readonly #socket: Socket<ServerMessages, ClientMessages>;
  readonly #closing = new AbortController();
  #client: RoomClient | null = null;
  #player: PlayerId | null = null;
  #whereabouts: Whereabouts = { away: false, cell: null };
  #playedOn = false;
  /** The server's time, less this page's steady clock. The device's own date is never used. */
  #offset = 0;

  constructor(
    private readonly room: string,
    watch: boolean,
  ) {
    this.#socket = io({
      query: { room, watch: String(watch) },
      auth: (send) => send({ stayed: this.#playedOn }),
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      autoConnect: false,
      forceNew: true,
    });
    this.#listen();
  }

  readonly now = (): Instant => performance.now() + this.#offset;

  open(): void {
    const { signal } = this.#closing;
    const ticker = setInterval(() => this.#client?.tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticker));
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    window.addEventListener("pagehide", () => this.#keep(), { signal });
    // The browser knows of a lost network long before a heartbeat is missed.
    window.addEventListener(
      "offline",
      () => this.#socket.connected && this.#socket.io.engine.close(),
      { signal },
    );
    void this.#enter(false);
  }

  close(): void {
    this.#keep();
    this.#closing.abort();
    this.#socket.close();
  }

  send(command: Command): Promise<Ack> {
    if (this.state.get().status !== "online" && isMove(command)) this.#playedOn = true;
    return (
      this.#client?.submit(command) ??
      Promise.resolve({ ok: false, error: { code: "unavailable", message: "Not connected yet." } })
    );
  }

  locate(whereabouts: Partial<Whereabouts>): void {
    this.#whereabouts = { ...this.#whereabouts, ...whereabouts };
    if (this.#socket.connected) this.#socket.emit("whereabouts", this.#whereabouts);
  }

  point(cell: Cell): void {
    if (this.#socket.connected) this.#socket.emit("point", { cell });
  }

  #update(change: Partial<RoomState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  async #enter(afresh: boolean): Promise<void> {
    try {
      const { id } = await signIn(afresh);
      if (this.#closing.signal.aborted) return;
      this.#actAs(id);
      this.#socket.connect();
    } catch (error) {
      this.#onTurnedAway(error instanceof Problem ? error.wire : undefined);
    }
  }

  #actAs(player: PlayerId): void {
    if (player === this.#player) return;
    this.#player = player;
    // Ids sort by when their tabs opened, so that left-over moves are sent oldest first.
    const id = `${Date.now().toString(36)}-${drawCode(8, secureDice)}`;
    const outbox = new Outbox(player, this.room, id);
    const client: RoomClient = new RoomClient(
      id,
      {
        send: (command, answer) => this.#socket.emit("command", command, answer),
        sync: () => this.#socket.emit("sync"),
        now: this.now,
        onChange: () => {
          outbox.save(client.unanswered);
          this.#update({ visible: client.shown, waiting: client.unanswered.filter(isMove).length });
        },
        onEvent: (event, visible) => this.news.set({ type: "event", event, visible }),
        onRefusal: (command, error) => this.news.set({ type: "refusal", command, error }),
      },
      outbox.inherited,
    );
    this.#client = client;
  }

  /** Without an error, the server was not reached at all. */
  #onTurnedAway(error: WireError | undefined): void {
    const isStranger = error?.code === "unauthenticated";
    if (error && !error.retry && !isStranger) return this.#update({ barred: error });
    this.#update({ status: "reconnecting" });
    this.#playFromDevice();
    if (this.#socket.active) return;
    setTimeout(
      () => this.#closing.signal.aborted || void this.#enter(isStranger),
      1000 + secureDice(1000),
    );
  }

  #playFromDevice(): void {
    const player = this.#player ?? lastKnownPlayer()?.id;
    const stored = player && !this.#client?.confirmed ? recallReplica(player, this.room) : null;
    if (!player || !stored) return;
    this.#offset = Date.now() + stored.clockOffset - performance.now();
    this.#actAs(player);
    this.#client?.restore(stored);
  }

  #keep(): void {
    const replica = this.#client?.replica;
    if (replica) keepReplica(this.room, replica, this.now() - Date.now());
  }

  #onVisibility(): void {
    this.locate({ away: document.hidden });
    if (document.hidden) this.#keep();
    // A tab that slept has a stopped clock, and perhaps a dead socket.
    else if (this.#socket.connected) this.#socket.emit("sync");
  }

  #listen(): void {
    const socket = this.#socket;
    socket.on("connect", () => this.locate({ away: document.hidden }));
    socket.on("snapshot", (snapshot) => {
      // The snapshot's time is late by the way here; a round trip measures that out.
      if (Math.abs(snapshot.now - this.now()) > 2000)
        this.#offset = snapshot.now - performance.now();
      const asked = performance.now();
      socket.emit("time", (now) => (this.#offset = now - (asked + performance.now()) / 2));
      this.#playedOn = false;
      this.#actAs(snapshot.view.me);
      this.#client?.onSnapshot(snapshot);
      this.#update({ status: "online", barred: null });
    });
    socket.on("events", (events) => this.#client?.onEvents(events));
    socket.on("presence", (attendees) => this.#update({ attendees }));
    socket.on("whereabouts", (moved) =>
      this.#update({
        attendees: this.state
          .get()
          .attendees.map((each) => (each.player === moved.player ? moved : each)),
      }),
    );
    socket.on("point", (point) => this.news.set({ type: "point", ...point }));
    socket.on("closed", (barred) => this.#update({ barred }));
    socket.on("connect_error", (error: Error & { data?: WireError }) =>
      this.#onTurnedAway(error.data),
    );
    socket.on("disconnect", () => {
      this.#client?.onDisconnect();
      this.#playedOn = !document.hidden;
      this.#keep();
      this.#update({ status: "reconnecting" });
    });
  }
}
