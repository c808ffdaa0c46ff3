import type { Socket } from "socket.io-client";
import { drawCode, secureDice } from "../basics/codes";
import { Observable } from "../basics/observable";
import type { Instant } from "../basics/time";
import { Problem, type WireError } from "../protocol/errors";
import type {
  Ack,
  Attendee,
  ClientMessages,
  ServerMessages,
  Whereabouts,
} from "../protocol/socket";
import { PAGE_VERSION } from "../protocol/version";
import { type Command, isMove, worksOffline } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import type { Reaction } from "../room/reactions";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/visible-room";
import type { Cell } from "../sudoku/grid";
import { closedPages, DeviceGame, noteClosed } from "./device";
import {
  forgetPlayer,
  identity,
  lastKnownPlayer,
  lookAtPlayerAgain,
  noteAccepted,
  type Player,
  signIn,
  signInAgain,
} from "./identity";
import { mayBeOffline, noteReached } from "./network";
import { Outbox } from "./outbox";
import { reloadOnce } from "./reload";
import { RoomClient } from "./room-client";
import { openSocket } from "./socket";

export interface RoomState {
  /** `failing` is a server that answers, and can't let anybody in just now. */
  readonly status: "connecting" | "online" | "reconnecting" | "failing";
  readonly visible: VisibleRoom | null;
  /** Where the others are on a shared board. */
  readonly cursors: readonly Attendee[];
  /** Moves that the server has yet to answer. */
  readonly waiting: number;
  /** Whether one has waited for longer than a move should, even if the connection is good. */
  readonly isLate: boolean;
  /** Chat lines that it has yet to take. */
  readonly unsaid: readonly string[];
  /** Why the room can't be entered. */
  readonly turnedAway: WireError | null;
}

/** Things that happen once, to be announced. */
type News =
  | { readonly type: "event"; readonly event: VisibleEvent; readonly visible: VisibleRoom }
  | { readonly type: "refusal"; readonly command: Command; readonly error: WireError }
  | { readonly type: "point"; readonly player: PlayerId; readonly cell: Cell }
  | { readonly type: "react"; readonly player: PlayerId; readonly reaction: Reaction };

export const CONNECTING: RoomState = {
  status: "connecting",
  visible: null,
  cursors: [],
  waiting: 0,
  isLate: false,
  unsaid: [],
  turnedAway: null,
};

/** On a working network the server's own board has come by then, and no older one flashes up before it. */
const DEVICE_COPY_AFTER_MS = 700;

const opened = new Set<Connection>();

/** The rooms to which this page has a connection. */
export const openRooms = (): string[] => [...opened].map(({ room }) => room);

/** A browser's live link to one room. */
export class Connection {
  readonly state = new Observable(CONNECTING);
  readonly news = new Observable<News | null>(null);
  readonly #socket: Socket<ServerMessages, ClientMessages>;
  readonly #closing = new AbortController();
  /** Made once it is known who is playing. */
  #session: { player: PlayerId; client: RoomClient; device: DeviceGame } | null = null;
  #player: Player | null = null;
  #whereabouts: Whereabouts = { away: false, cell: null };
  /** The server's time less the device's, when the page was last hidden. */
  #offsetWhenHidden: number | null = null;

  constructor(
    readonly room: string,
    watch: boolean,
    /** Whether it is only there to send waiting moves, with no board on show. */
    private readonly isUnseen = false,
  ) {
    this.#socket = openSocket("/", {
      query: { room, watch: String(watch) },
      auth: (send) => send({ version: PAGE_VERSION, ...this.#client?.greeting() }),
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      autoConnect: false,
    });
    this.#listen();
  }

  readonly now = (): Instant => this.#client?.clock.now() ?? 0;

  open(): void {
    const { signal } = this.#closing;
    opened.add(this);
    const ticker = setInterval(() => this.#tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticker));
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    window.addEventListener("pagehide", () => this.#leave(), { signal });
    // The browser knows of a lost network long before a heartbeat is missed.
    window.addEventListener("offline", () => this.#hangUp(), { signal });
    signal.addEventListener(
      "abort",
      identity.subscribe(() => this.#followIdentity()),
    );
    // A network that hangs takes a long time to fail.
    const showing = setTimeout(() => this.#showDeviceCopy(), DEVICE_COPY_AFTER_MS);
    signal.addEventListener("abort", () => clearTimeout(showing));
    void this.#enter(signIn());
  }

  close(): void {
    opened.delete(this);
    this.#leave();
    this.#closing.abort();
    this.#socket.close();
  }

  /** Moves and chat wait for the network. Anything else would come as a surprise later, and is refused. */
  send(command: Command): Promise<Ack> {
    const mayWait = worksOffline(command) || command.type === "chat";
    if (this.#client && (mayWait || this.state.get().status === "online"))
      return this.#client.submit(command);
    const error = {
      code: "unavailable",
      message: "That needs the network. Try again when you are back online.",
    } as const;
    this.news.set({ type: "refusal", command, error });
    return Promise.resolve({ ok: false, error });
  }

  locate(whereabouts: Partial<Whereabouts>): void {
    this.#whereabouts = { ...this.#whereabouts, ...whereabouts };
    if (this.#socket.connected)
      this.#socket.emit("whereabouts", { ...this.#whereabouts, madeAt: this.now() });
  }

  point(cell: Cell): void {
    if (this.#socket.connected) this.#socket.emit("point", { cell });
  }

  react(reaction: Reaction): void {
    if (this.#socket.connected) this.#socket.emit("react", { reaction });
  }

  get #client(): RoomClient | undefined {
    return this.#session?.client;
  }

  get #isAway(): boolean {
    return this.isUnseen || document.hidden;
  }

  #update(change: Partial<RoomState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  #hangUp(): void {
    if (this.#socket.connected) this.#socket.io.engine.close();
  }

  async #enter(signingIn: Promise<Player>): Promise<void> {
    try {
      this.#player = await signingIn;
      if (this.#closing.signal.aborted) return;
      this.#actAs(this.#player.id);
      this.#socket.connect();
    } catch (error) {
      this.#onTurnedAway(error instanceof Problem ? error.wire : undefined);
    }
  }

  /** Another tab can make this browser somebody else, and a socket stays whoever it connected as. */
  #followIdentity(): void {
    const player = identity.get();
    if (!player || player.id === this.#session?.player || !this.#socket.connected) return;
    this.#socket.disconnect();
    void this.#enter(signIn());
  }

  /** The cookie is somebody else's, as when another site had this address for a while. Their waiting moves go with a greeting. */
  #reconnectAs(player: PlayerId): void {
    this.#actAs(player);
    this.#hangUp();
    lookAtPlayerAgain();
  }

  #actAs(player: PlayerId): void {
    if (player === this.#session?.player) return;
    // Ids sort by when their tabs opened, so that left-over moves are sent oldest first.
    const id = `${Date.now().toString(36)}-${drawCode(8, secureDice)}`;
    const outbox = new Outbox(player, this.room, id);
    const device = new DeviceGame(player, this.room);
    const socket = this.#socket;
    const client: RoomClient = new RoomClient(id, {
      send: (command, answer) => socket.emit("command", command, answer),
      sync: () => socket.emit("sync"),
      askTime: (answer) => socket.emit("time", answer),
      reportCaughtUp: (at) => socket.emit("caught-up", { at }),
      hangUp: () => this.#hangUp(),
      steadyTime: () => performance.now(),
      leftByOthers: () => ({ unsent: outbox.adopt(), shown: device.shown, closed: closedPages() }),
      onChange: () => {
        if (this.#session?.client !== client) return;
        const { unanswered } = client;
        outbox.save(unanswered);
        const unsaid = client.waiting.flatMap((command) =>
          command.type === "chat" ? [command.text] : [],
        );
        this.#update({
          visible: client.shown,
          waiting: unanswered.filter(isMove).length,
          isLate: client.isLate,
          unsaid,
        });
      },
      onEvent: (event, visible) => this.news.set({ type: "event", event, visible }),
      onRefusal: (command, error) => this.news.set({ type: "refusal", command, error }),
    });
    this.#session = { player, client, device };
    client.setAway(this.#isAway);
    this.#closing.signal.addEventListener(
      "abort",
      outbox.follow(() => client.onOtherTab()),
    );
  }

  /** Without an error, the server was not reached at all. */
  #onTurnedAway(error: WireError | undefined): void {
    if (error?.code === "outdated" && reloadOnce()) return;
    if (error?.code === "unauthenticated" && this.#player)
      return void this.#enter(signInAgain(this.#player));
    if (error && !error.retry) return this.#update({ turnedAway: error });
    this.#update({ status: mayBeOffline() ? "reconnecting" : "failing" });
    this.#showDeviceCopy();
    if (this.#socket.active) return;
    setTimeout(
      () => this.#closing.signal.aborted || void this.#enter(signIn()),
      1000 + secureDice(1000),
    );
  }

  #onClosed(why: WireError): void {
    // That is how the server says that the player has deleted their data, or signed this device out.
    if (why.code === "forbidden") {
      forgetPlayer(this.#session?.player);
      this.#session = null;
    }
    this.#update({ turnedAway: why });
  }

  #showDeviceCopy(): void {
    const player = this.#session?.player ?? lastKnownPlayer()?.id;
    if (!player || this.#client?.confirmed) return;
    this.#actAs(player);
    const kept = this.#session?.device.recall();
    if (kept) this.#client?.restore(kept.replica, kept.now);
  }

  #tick(): void {
    if (!this.#session) return;
    const { player, client, device } = this.#session;
    client.tick();
    if (client.isLate !== this.state.get().isLate) this.#update({ isLate: client.isLate });
    if (client.confirmed && !this.#isAway && player === lastKnownPlayer()?.id)
      device.keepShown(client.timeShown);
  }

  #keep(): void {
    const replica = this.#client?.offlineReplica;
    // Another tab may have taken this player off the device.
    if (!this.#session || !replica || this.#session.player !== lastKnownPlayer()?.id) return;
    const { client, device } = this.#session;
    device.keepShown(client.timeShown);
    device.keep(replica, client.clock.now());
  }

  #leave(): void {
    this.#keep();
    if (this.#client) noteClosed(this.#client.id);
  }

  #onVisibility(): void {
    const hidden = this.#isAway;
    // A device that slept has a stopped timer, and perhaps a dead socket. Only its date went on.
    if (!hidden && this.#offsetWhenHidden !== null)
      this.#client?.clock.reach(Date.now() + this.#offsetWhenHidden);
    this.#offsetWhenHidden = hidden && this.#client?.confirmed ? this.now() - Date.now() : null;
    this.#client?.setAway(hidden);
    this.locate({ away: hidden });
    if (hidden) this.#keep();
    else if (this.#socket.connected) this.#socket.emit("sync");
  }

  #listen(): void {
    const socket = this.#socket;
    socket.on("connect", () => this.locate({ away: this.#isAway }));
    socket.on("snapshot", (snapshot) => {
      const player = snapshot.replica.player ?? snapshot.view.me;
      if (player !== this.#session?.player) return this.#reconnectAs(player);
      noteReached(true);
      noteAccepted();
      this.#client?.onSnapshot(snapshot);
      this.#keep();
      this.#update({ status: "online", turnedAway: null });
    });
    socket.on("events", (events) => this.#client?.onEvents(events));
    socket.on("presence", (cursors) => this.#update({ cursors }));
    socket.on("cursors", (moved) => {
      const hasMoved = new Set(moved.map(({ player }) => player));
      const others = this.state.get().cursors.filter(({ player }) => !hasMoved.has(player));
      this.#update({ cursors: [...others, ...moved] });
    });
    socket.on("point", (point) => this.news.set({ type: "point", ...point }));
    socket.on("react", (reaction) => this.news.set({ type: "react", ...reaction }));
    socket.on("closed", (why) => this.#onClosed(why));
    socket.on("connect_error", ({ data }: Error & { data?: WireError }) => {
      noteReached(data !== undefined);
      this.#onTurnedAway(data);
    });
    socket.on("disconnect", () => {
      if (this.#closing.signal.aborted) return;
      noteReached(false);
      this.#client?.onDisconnect();
      this.#keep();
      this.#update({ status: "reconnecting" });
    });
    socket.io.on("ping", () => this.#client?.onPing());
  }
}
