import { Observable } from "../basics/observable";
import { randomCode } from "../basics/random";
import { retryLater } from "../basics/retry";
import type { Instant } from "../basics/time";
import { Problem, type WireError } from "../protocol/errors";
import type { Ack, Attendee, Whereabouts } from "../protocol/socket";
import { type Command, isMove, worksOffline } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import type { Reaction } from "../room/reactions";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/view/visible-room";
import type { Cell } from "../sudoku/grid";
import { phrase } from "../words/words";
import {
  clearPlayerData,
  identity,
  lastKnownPlayer,
  markSignedIn,
  type Player,
  refreshPlayer,
  signIn,
  signInAgain,
} from "./identity";
import { mayBeOffline, setReachable } from "./network";
import { Outbox } from "./outbox";
import { reloadOnce } from "./reload";
import { RoomClient } from "./room-client";
import { closedPages, saveClosedPage, SavedGame } from "./saved-games";
import { openSocket } from "./socket";
import { type RoomSocket, transportOf } from "./transport";

export interface RoomState {
  /** `failing` is a server that answers, and can't let anybody in just now. */
  readonly status: "connecting" | "online" | "reconnecting" | "failing";
  readonly visible: VisibleRoom | null;
  /** Where the others are on a shared board. */
  readonly cursors: readonly Attendee[];
  readonly waiting: number;
  /** Whether one has waited for longer than a move should, even if the connection is good. */
  readonly isLate: boolean;
  /** Chat lines that the server has not confirmed. */
  readonly unsentChat: readonly string[];
  readonly joinError: WireError | null;
}

/** Things that happen once, to be announced. */
export type RoomNotification =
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
  unsentChat: [],
  joinError: null,
};

/** On a working network the snapshot arrives sooner, so an older board never flashes up. */
const SHOW_SAVED_AFTER_MS = 700;

const opened = new Set<RoomConnection>();

export const openRooms = (): string[] => [...opened].map(({ room }) => room);

export class RoomConnection {
  readonly state = new Observable(CONNECTING);
  readonly notifications = new Observable<RoomNotification | null>(null);
  readonly #socket: RoomSocket;
  readonly #closing = new AbortController();
  /** Made once it is known who is playing. */
  #session: { player: PlayerId; client: RoomClient; device: SavedGame } | null = null;
  #player: Player | null = null;
  #failures = 0;
  #whereabouts: Whereabouts = { away: false, cell: null };
  /** The server's time less the device's, when the page was last hidden. */
  #offsetWhenHidden: number | null = null;

  constructor(
    readonly room: string,
    watch: boolean,
    /** Whether it shows no board, and is only there to send or to save. */
    private readonly isBackground = false,
  ) {
    this.#socket = openSocket("/", {
      query: { room, watch: String(watch) },
      auth: (send) => send({ ...this.#client?.handshakeOptions() }),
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
    window.addEventListener("offline", () => this.#dropSocket(), { signal });
    signal.addEventListener(
      "abort",
      identity.subscribe(() => this.#onIdentityChange()),
    );
    // A network that hangs takes a long time to fail.
    const showing = setTimeout(() => this.#showSavedGame(), SHOW_SAVED_AFTER_MS);
    signal.addEventListener("abort", () => clearTimeout(showing));
    void this.#connect(signIn());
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
      ...new Problem(
        "unavailable",
        phrase("That needs the network. Try again when you are back online."),
      ).wire,
      retry: undefined,
    };
    this.notifications.set({ type: "refusal", command, error });
    return Promise.resolve({ ok: false, error });
  }

  sendWhereabouts(whereabouts: Partial<Whereabouts>): void {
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
    return this.isBackground || document.hidden;
  }

  #update(change: Partial<RoomState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  #dropSocket(): void {
    transportOf(this.#socket).reconnect();
  }

  async #connect(signingIn: Promise<Player>): Promise<void> {
    try {
      this.#player = await signingIn;
      if (this.#closing.signal.aborted) return;
      this.#startSession(this.#player.id);
      this.#socket.connect();
    } catch (error) {
      this.#onConnectError(error instanceof Problem ? error.wire : undefined);
    }
  }

  /** Another tab can make this browser somebody else, and a socket stays whoever it connected as. */
  #onIdentityChange(): void {
    const player = identity.get();
    if (!player || player.id === this.#session?.player || !this.#socket.connected) return;
    this.#socket.disconnect();
    void this.#connect(signIn());
  }

  /**
   * The cookie belongs to another player, as when another site had this address. Reconnect, so that their
   * waiting moves are sent.
   */
  #reconnectAs(player: PlayerId): void {
    this.#startSession(player);
    this.#dropSocket();
    refreshPlayer();
  }

  #startSession(player: PlayerId): void {
    if (player === this.#session?.player) return;
    // Ids sort by when their tabs opened, so that left-over moves are sent oldest first.
    const id = `${Date.now().toString(36)}-${randomCode(8)}`;
    const outbox = new Outbox(player, this.room, id);
    const device = new SavedGame(player, this.room);
    const client: RoomClient = new RoomClient(id, {
      ...transportOf(this.#socket),
      isAway: () => this.#isAway,
      steadyTime: () => performance.now(),
      fromOtherTabs: () => ({ unsent: outbox.adopt(), shown: device.shown, closed: closedPages() }),
      onChange: () => {
        if (this.#session?.client !== client) return;
        const { unanswered } = client;
        outbox.save(unanswered);
        const unsentChat = client.waiting.flatMap((command) =>
          command.type === "chat" ? [command.text] : [],
        );
        this.#update({
          visible: client.predicted,
          waiting: unanswered.filter(isMove).length,
          isLate: client.isLate,
          unsentChat,
        });
      },
      onEvent: (event, visible) => this.notifications.set({ type: "event", event, visible }),
      onRefusal: (command, error) => this.notifications.set({ type: "refusal", command, error }),
    });
    this.#session = { player, client, device };
    client.refresh();
    this.#closing.signal.addEventListener(
      "abort",
      outbox.subscribe(() => client.onOtherTab()),
    );
  }

  /** Without an error, the server was not reached at all. */
  #onConnectError(error: WireError | undefined): void {
    if (error?.code === "outdated" && reloadOnce()) return;
    if (error?.code === "unauthenticated" && this.#player)
      return void this.#connect(signInAgain(this.#player));
    if (error && !error.retry) return this.#update({ joinError: error });
    this.#update({ status: mayBeOffline() ? "reconnecting" : "failing" });
    this.#showSavedGame();
    if (this.#socket.active) return;
    retryLater(
      () => this.#closing.signal.aborted || void this.#connect(signIn()),
      ++this.#failures,
    );
  }

  #onClosed(why: WireError): void {
    // That is how the server says that the player has deleted their data, or signed this device out.
    if (why.code === "forbidden") {
      clearPlayerData(this.#session?.player);
      this.#session = null;
    }
    this.#update({ joinError: why });
  }

  #showSavedGame(): void {
    const player = this.#session?.player ?? lastKnownPlayer()?.id;
    if (!player || this.#client?.confirmed) return;
    this.#startSession(player);
    const saved = this.#session?.device.load();
    if (saved) this.#client?.restore(saved.replica, saved.now);
  }

  #tick(): void {
    if (!this.#session) return;
    const { player, client, device } = this.#session;
    client.tick();
    if (client.isLate !== this.state.get().isLate) this.#update({ isLate: client.isLate });
    if (client.confirmed && !this.#isAway && player === lastKnownPlayer()?.id)
      device.saveTimeShown(client.timeShown);
  }

  #save(): void {
    const replica = this.#client?.offlineReplica;
    // Another tab may have taken this player off the device.
    if (!this.#session || !replica || this.#session.player !== lastKnownPlayer()?.id) return;
    const { client, device } = this.#session;
    device.saveTimeShown(client.timeShown);
    device.save(replica, client.clock.now());
  }

  #leave(): void {
    this.#save();
    if (this.#client) saveClosedPage(this.#client.id);
  }

  #onVisibility(): void {
    const hidden = this.#isAway;
    // After sleep the timer has stopped and the socket may be dead, so catch up by the date.
    if (!hidden && this.#offsetWhenHidden !== null)
      this.#client?.clock.advanceTo(Date.now() + this.#offsetWhenHidden);
    this.#offsetWhenHidden = hidden && this.#client?.confirmed ? this.now() - Date.now() : null;
    this.#client?.refresh();
    this.sendWhereabouts({ away: hidden });
    if (hidden) this.#save();
    else if (this.#socket.connected) this.#socket.emit("sync");
  }

  #listen(): void {
    const socket = this.#socket;
    socket.on("connect", () => this.sendWhereabouts({ away: this.#isAway }));
    socket.on("snapshot", (snapshot) => {
      const player = snapshot.replica?.player ?? snapshot.view.me;
      if (player !== this.#session?.player) return this.#reconnectAs(player);
      setReachable(true);
      markSignedIn();
      this.#failures = 0;
      this.#client?.onSnapshot(snapshot);
      this.#save();
      this.#update({ status: "online", joinError: null });
    });
    socket.on("events", (events) => this.#client?.onEvents(events));
    socket.on("presence", (cursors) => this.#update({ cursors }));
    socket.on("whereabouts", (batch) => {
      const moved = [batch].flat();
      const hasMoved = new Set(moved.map(({ player }) => player));
      const others = this.state.get().cursors.filter(({ player }) => !hasMoved.has(player));
      this.#update({ cursors: [...others, ...moved] });
    });
    socket.on("point", (point) => this.notifications.set({ type: "point", ...point }));
    socket.on("react", (reaction) => this.notifications.set({ type: "react", ...reaction }));
    socket.on("closed", (why) => this.#onClosed(why));
    socket.on("connect_error", ({ data }: Error & { data?: WireError }) => {
      setReachable(data !== undefined);
      this.#onConnectError(data);
    });
    socket.on("disconnect", () => {
      if (this.#closing.signal.aborted) return;
      setReachable(false);
      this.#client?.onDisconnect();
      this.#save();
      this.#update({ status: "reconnecting" });
    });
    socket.io.on("ping", () => this.#client?.onPing());
  }
}
