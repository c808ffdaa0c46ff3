import { setImmediate } from "node:timers/promises";
import { RoomClient } from "../../lib/client/room-client";
import type { Ack, Snapshot } from "../../lib/protocol/socket";
import type { NumberedCommand } from "../../lib/room/commands";
import type { VisibleEvent } from "../../lib/room/events";
import type { Random } from "../../lib/solver/random";
import type { Tab } from "../../server/rooms/audience";
import { LiveRoom } from "../../server/rooms/live-room";
import type { RoomLog } from "../../server/rooms/log";
import { HARD } from "../support/puzzles";
import { MemoryLog } from "./memory-log";

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Bugs to put in on purpose, to show that the simulation catches them. */
export type Sabotage = "ack-before-commit";

/** Everything around the real code: a network, a disk and a clock, all of them unreliable. */
export class World {
  readonly log = new MemoryLog();
  readonly nodes: Node[];
  now = 1_000_000;
  isHealed = false;
  readonly #due: (() => void)[] = [];

  constructor(
    readonly random: Random,
    readonly mode: "coop" | "race",
    readonly sabotage?: Sabotage,
  ) {
    this.nodes = Array.from({ length: 1 + random(2) }, () => new Node(this));
  }

  fails(percent: number) {
    return !this.isHealed && this.random(100) < percent;
  }

  later(act: () => void) {
    this.#due.push(act);
  }

  /** A message may be dropped, or come twice. All come late, and in any order. */
  send(deliver: () => void) {
    if (this.fails(6)) return;
    this.later(deliver);
    if (this.fails(6)) this.later(deliver);
  }

  async step(count: number) {
    for (let n = 0; n < count && this.#due.length > 0; n++) {
      this.#due.splice(this.random(Math.min(this.#due.length, this.isHealed ? 1 : 8)), 1)[0]();
      await setImmediate();
    }
  }
}

class Node {
  room!: LiveRoom;
  #life = 0;

  constructor(private readonly world: World) {
    this.restart();
  }

  /** As after SIGKILL: all in memory is gone, and a commit under way may or may not land. */
  restart() {
    const { world } = this;
    const life = ++this.#life;
    const slowly = <Value>(work: () => Promise<Value>) =>
      new Promise<Value>((resolve, reject) =>
        world.later(() => {
          const outcome = world.fails(3) ? Promise.reject(new Error("disk")) : work();
          outcome.then(
            (value) =>
              life === this.#life &&
              (world.fails(2) ? reject(new Error("no answer")) : resolve(value)),
            (error) => life === this.#life && reject(error),
          );
        }),
      );
    const log: RoomLog = {
      hasOtherWriters: true,
      load: () => slowly(() => world.log.load()),
      since: (id, seq) => slowly(() => world.log.since(id, seq)),
      recall: (id, used) => slowly(() => world.log.recall(id, used)),
      round: (id, round) => world.log.round(id, round),
      commit(commit) {
        const outcome = slowly(() => world.log.commit(commit));
        return world.sabotage === "ack-before-commit"
          ? (outcome.catch(() => undefined), Promise.resolve("committed"))
          : outcome;
      },
    };
    const deal = async () => ({
      seed: "seed",
      difficulty: "hard" as const,
      givens: HARD.givens.map((given, cell) => (cell < 9 ? given : HARD.solution[cell])),
    });
    this.room = new LiveRoom(
      "room",
      { mode: world.mode, difficulty: "hard", name: "seed" },
      {
        log,
        dealer: { first: deal, fresh: deal },
        hint: async () => ({ mistakes: [], steps: [] }),
        now: () => world.now,
        dayAt: () => "2026-12-25",
        spread: (_, word) =>
          world.nodes.forEach(
            (node) => node !== this && world.send(() => node.room.hear("other", overTheWire(word))),
          ),
        onCommitted: () => undefined,
        onError: () => undefined,
      },
    );
  }
}

/** A browser tab: the real client, on a connection that comes and goes. */
export class Browser {
  client!: RoomClient;
  readonly answers: { command: NumberedCommand; ack: Ack }[] = [];
  #link: { node: Node; room: LiveRoom; tab: Tab; isOpen: boolean } | null = null;
  #loads = 0;

  constructor(
    private readonly world: World,
    readonly player: string,
    private readonly name: string,
  ) {
    this.reload();
  }

  get isConnected() {
    return this.#link !== null && this.#link.room === this.#link.node.room;
  }

  /** A new page, which takes over the moves that the last one had not heard back about. */
  reload() {
    const unsent = this.#loads === 0 ? [] : this.client.unanswered;
    if (this.#loads > 0) this.disconnect();
    const send = (command: NumberedCommand, answer: (ack: Ack) => void) =>
      this.#toServer(async ({ room }, reply) => {
        const ack = await room.commands.answer(this.player, overTheWire(command));
        this.answers.push({ command, ack });
        reply(() => answer(ack));
      });
    const sync = () => this.#toServer(({ room, tab }) => room.sync(tab));
    this.client = new RoomClient(
      `${this.name}-${++this.#loads}`,
      { send, sync, now: () => this.world.now, onChange: () => undefined },
      unsent,
    );
  }

  disconnect() {
    if (this.#link?.isOpen && this.isConnected) this.#link.room.leave(this.#link.tab);
    this.#link = null;
    this.client.onDisconnect();
  }

  connect() {
    this.disconnect();
    const { world } = this;
    const node = world.nodes[world.random(world.nodes.length)];
    const receive = (name: string, message: unknown) => {
      if (name === "snapshot") this.client.onSnapshot(message as Snapshot);
      if (name === "events") this.client.onEvents(message as VisibleEvent[]);
    };
    let isGreeted = false;
    const tab: Tab = {
      player: this.player,
      close: () => undefined,
      send: (name, message) => {
        const copy = overTheWire(message);
        // A connection's first snapshot is part of connecting: it comes first, or there is none.
        if (isGreeted) world.send(() => this.#link === link && receive(name, copy));
        else receive(name, copy);
        isGreeted = true;
      },
    };
    const link = (this.#link = { node, room: node.room, tab, isOpen: false });
    link.room.admit({ id: this.player, name: this.player, watching: false, stayed: true }).then(
      () => (link.isOpen = this.#link === link) && link.room.enter(tab),
      () => this.#link === link && this.disconnect(),
    );
  }

  #toServer(
    handle: (
      link: { room: LiveRoom; tab: Tab },
      reply: (deliver: () => void) => void,
    ) => Promise<void>,
  ) {
    const link = this.#link;
    // What was sent before a connection dropped may still arrive after it.
    this.world.send(
      () =>
        link &&
        link.room === link.node.room &&
        void handle(link, (deliver) => this.world.send(() => this.#link === link && deliver())),
    );
  }
}
