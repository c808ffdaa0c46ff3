import type { Replica } from "@/lib/client/replica";
import { RoomClient } from "@/lib/client/room-client";
import { mergeShown } from "@/lib/client/time-shown";
import type { Ack, Shown, Snapshot } from "@/lib/protocol/socket";
import type { NumberedCommand } from "@/lib/room/commands";
import type { VisibleEvent } from "@/lib/room/events";
import type { View } from "@/lib/room/view/view";
import type { Channel, Connection } from "@/server/rooms/connections/connection";
import type { LiveRoom } from "@/server/rooms/live-room";
import { type Node, overTheWire, type World } from "./world";

/** What a player's tabs share: their storage. */
export class Device {
  readonly outboxes = new Map<string, NumberedCommand[]>();
  shown: Shown | undefined;
  replica: Replica | null = null;

  constructor(readonly player: string) {}
}

interface Link {
  node: Node;
  running: Node["running"];
  live: LiveRoom;
  connection?: Connection;
}

let pages = 0;

/** A page: the real client, on a connection that comes and goes. */
export class Browser {
  readonly client: RoomClient;
  readonly id = `page-${++pages}`;
  isHidden = false;
  /** The latest that the server has said in the words of the contract. */
  view: View | null = null;
  #link: Link | null = null;
  #movedAt = 0;

  constructor(
    private readonly world: World,
    readonly device: Device,
    private readonly onAnswer: (command: NumberedCommand, ack: Ack) => void = () => undefined,
  ) {
    // A page's timer starts from nothing, so it knows the time only from the server.
    const openedAt = world.now;
    this.client = new RoomClient(this.id, {
      send: (command, answer) =>
        this.#toServer(async (live, connection) => {
          const madeAt =
            world.sabotage === "times a move by its arrival" ? undefined : command.madeAt;
          this.#movedAt = world.now;
          const ack = await live.commands.handle(
            connection.onCommand(overTheWire({ ...command, madeAt })),
          );
          this.onAnswer(command, ack);
          return () => answer(ack);
        }),
      sync: () => this.sync(),
      requestTime: () => undefined,
      reportCaughtUp: (at) => this.#toServer((live, connection) => live.caughtUp(connection, at)),
      reconnect: () => undefined,
      isAway: () => this.isHidden,
      steadyTime: () => world.now - openedAt,
      fromOtherTabs: () => ({
        unsent: [...device.outboxes.values()].flat(),
        shown: device.shown,
      }),
      onChange: () =>
        device.outboxes.set(
          this.id,
          this.client.unanswered.filter(({ client }) => client === this.id),
        ),
    });
  }

  get isConnected() {
    return this.#link !== null && this.#link.running === this.#link.node.running;
  }

  sync() {
    this.#toServer((live, connection) => live.sync(connection));
  }

  /** A second has gone by, with a heartbeat. */
  tick() {
    if (this.#link && !this.isConnected) this.disconnect();
    this.#link?.connection?.onPacket();
    if (this.#link?.connection) this.client.onPing();
    this.client.tick();
    this.#keep();
  }

  hide(isHidden: boolean) {
    if (this.world.sabotage === "pauses a game when any tab is hidden" && this.client.confirmed)
      void this.client.submit({ type: isHidden ? "pause" : "resume" });
    this.isHidden = isHidden;
    this.client.refresh();
    this.#toServer((live, connection) =>
      live.setWhereabouts(connection, { away: isHidden, cell: null }),
    );
  }

  playFromDevice() {
    const { world, device } = this;
    if (device.replica)
      this.client.restore(
        structuredClone(device.replica),
        world.now + world.clockError + world.timekeeping.offset,
      );
  }

  disconnect() {
    const link = this.isConnected ? this.#link : null;
    this.cutOff();
    if (!link?.connection) return;
    const { connection, live } = link;
    if (this.world.sabotage === "dates leaving by the last move")
      connection.leave = () =>
        (connection.departure = { leftAt: this.#movedAt, heardAt: this.#movedAt });
    void live.leave(connection);
  }

  /** Loses the connection with no word to the server. Gives the function by which that notices. */
  cutOff() {
    const link = this.#link;
    this.#link = null;
    this.client.onDisconnect();
    this.#keep();
    return () =>
      link?.connection &&
      link.running === link.node.running &&
      void link.live.leave(link.connection, true);
  }

  connect(node: Node) {
    this.disconnect();
    const { world, device } = this;
    if (!node.running) return;
    const live = node.running.rooms.open(world.key, device.player);
    const link: Link = (this.#link = { node, running: node.running, live });
    let isGreeted = false;
    const channel: Channel = {
      close: () => undefined,
      drop: () => world.later(() => this.#link === link && this.disconnect()),
      send: (name, message) => {
        const copy = overTheWire(message);
        const receive = () => this.#link === link && this.#receive(name, copy);
        // A connection's first snapshot is part of connecting: it comes first, or there is none.
        if (isGreeted) world.send(receive);
        else receive();
        isGreeted = true;
      },
    };
    const options = this.client.handshakeOptions();
    if (world.sabotage === "doesn't hear what the screen showed")
      options.shown = { round: 0, spans: [] };
    live
      .admit(
        { player: { id: device.player, name: device.player }, watching: false, options },
        channel,
      )
      .then(
        (connection) => {
          link.connection = connection;
          return this.#link === link ? live.enter(connection) : live.leave(connection);
        },
        () => this.#link === link && this.disconnect(),
      );
  }

  #receive(name: string, message: unknown) {
    if (name === "events") this.client.onEvents(message as VisibleEvent[]);
    if (name !== "snapshot") return;
    this.view = (message as Snapshot).view;
    this.client.onSnapshot(message as Snapshot);
  }

  #keep() {
    const { client, device } = this;
    if (!client.confirmed) return;
    device.shown = mergeShown(client.timeShown, device.shown ?? client.timeShown);
    device.replica = client.offlineReplica;
  }

  #toServer(handle: (live: LiveRoom, connection: Connection) => Promise<unknown>) {
    const link = this.#link;
    // What was sent before a connection dropped may still arrive after it.
    this.world.send(async () => {
      if (!link?.connection || link.running !== link.node.running) return;
      const reply = await handle(link.live, link.connection);
      if (typeof reply === "function") this.world.send(() => this.#link === link && reply());
    });
  }
}
