import { setImmediate } from "node:timers/promises";
import type { RoomKey } from "@/lib/links/key";
import type { Mode } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";
import { generate } from "@/lib/solver/generator/generate";
import { workOf } from "@/lib/solver/grading/grade";
import { simulateSolves } from "@/lib/solver/grading/simulated-solves";
import type { Puzzle } from "@/lib/solver/puzzle";
import type { Random } from "@/lib/solver/random";
import { Calendar } from "@/server/daily/calendar";
import { DailyRules } from "@/server/daily/daily-rules";
import { restoreRoom, type RoomLog, type StoredRoom } from "@/server/log/room-log";
import { Nodes } from "@/server/rooms/connections/nodes";
import { Rooms } from "@/server/rooms/rooms";
import { Bus } from "@/server/runtime/bus";
import { GameClock } from "@/server/runtime/game-clock";
import { HARD } from "../support/puzzles";
import { MemoryLog } from "./memory-log";

export const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The few cells that a simulated puzzle leaves empty. */
export const OPEN_CELLS = [0, 1, 2, 4, 5];

/** Faults to put in on purpose, to show that the simulation catches them. */
export type Sabotage =
  | "answers before it commits"
  | "times a move by its arrival"
  | "doesn't hear what the screen showed"
  | "dates leaving by the last move"
  | "counts past members as present on loading"
  | "times games by the wall clock"
  | "pauses a game when any tab is hidden"
  | "forgets who opened the room"
  | "never closes a day";

/** Everything around the real code: a network, a disk and a clock, all of them unreliable. */
export class World {
  readonly log = new MemoryLog();
  readonly key: RoomKey;
  readonly puzzle: Puzzle;
  readonly nodes: Node[];
  /** The true time, and how far the server's wall clock is from it. */
  now = Date.parse("2026-12-25T12:00:00Z");
  clockError = 0;
  /** Whether messages and commits have stopped failing at random. */
  isHealed = false;
  readonly timekeeping = { offset: 0, heartbeats: new Map<string, number>() };
  readonly #due: (() => void)[] = [];

  constructor(
    readonly random: Random,
    mode: Mode,
    seed: number,
    readonly sabotage?: Sabotage,
  ) {
    // Seven shares no factor with the number of modes, so each mode meets each kind.
    const difficulty = (["4x4-easy", "6x6-easy"] as const).at(seed % 7) ?? "hard";
    this.puzzle = difficulty === "hard" ? HARD : generate(difficulty, "simulated");
    this.key = { mode, difficulty, name: "2026-12-25" };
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

  async step(count = Infinity) {
    await setImmediate();
    for (let n = 0; n < count && this.#due.length > 0; n++) {
      this.#due.splice(this.isHealed ? 0 : this.random(Math.min(this.#due.length, 8)), 1)[0]();
      await setImmediate();
    }
  }
}

let runs = 0;

/** One server, with the real rooms, clock and daily rules. */
export class Node {
  /** Null while it is down. */
  running: { rooms: Rooms; clock: GameClock; nodes: Nodes } | null = null;

  constructor(private readonly world: World) {}

  /** As by SIGKILL: all in memory is gone, and a commit under way may or may not land. */
  kill() {
    this.running = null;
  }

  async start() {
    const { world } = this;
    const { timekeeping } = world;
    const wall = () => world.now + world.clockError;
    const store = {
      wallClock: { now: wall, sync: async () => true },
      clocks: {
        offset: async () => timekeeping.offset,
        saveOffset: async (ms: number) => void (timekeeping.offset = ms),
        heartbeats: async () => timekeeping.heartbeats,
      },
    };
    const clock = await GameClock.start(store, () => world.now);
    const now = world.sabotage === "times games by the wall clock" ? wall : clock.now;
    const nodes = new Nodes(`run${++runs}`, now(), world.nodes.length > 1);
    nodes.update(new Map(timekeeping.heartbeats), now());
    const daily = new DailyRules(new Calendar("UTC", wall), "secret", async () => false);
    if (world.sabotage === "never closes a day") daily.closeIfOverdue = () => [];
    const isAlive = () => this.running?.nodes === nodes;
    const givens = world.puzzle.solution.map((digit, cell) =>
      OPEN_CELLS.includes(cell) ? 0 : digit,
    );
    const deal = async () => ({
      seed: world.key.name,
      difficulty: world.key.difficulty,
      givens,
      rules: world.puzzle.rules,
    });
    const rooms = new Rooms({
      log: this.#log(isAlive),
      dealer: { first: deal, next: deal, solveAhead: async () => undefined },
      daily,
      seenPuzzles: { shownTo: async () => [], hasFinished: async () => false },
      nodes,
      hint: async () => ({ mistakes: [], steps: [] }),
      addGivens: async ({ givens: own, solution }) =>
        own.with(OPEN_CELLS[0], solution[OPEN_CELLS[0]]),
      planSolves: async (own, count) => simulateSolves(own, count, "simulated"),
      workOf: async (own) => workOf(own),
      pacesOf: async () => new Map(),
      randomName: () => "Calm Otter",
      profilesOf: async (players) =>
        new Map(players.map((player) => [player, { name: player, avatar: "🦊" }])),
      now,
      otherNodes: {
        subscribe: () => undefined,
        unsubscribe: () => undefined,
        publish: (id, message) => {
          for (const node of world.nodes.filter((each) => each !== this))
            world.send(() => node.running?.rooms.find(id)?.onNodeMessage(overTheWire(message)));
        },
      },
      broadcast: (to, name, message) => to.forEach(({ channel }) => channel.send(name, message)),
      bus: new Bus(() => undefined),
      onError: () => undefined,
    });
    this.running = { rooms, clock, nodes };
  }

  /** What the real server does every second or two. */
  async doChores() {
    if (!this.running) return;
    const { rooms, clock, nodes } = this.running;
    const { heartbeats } = this.world.timekeeping;
    await clock.sync();
    nodes.update(new Map(heartbeats.set(nodes.id, clock.now())), clock.now());
    rooms.tick();
  }

  #log(isAlive: () => boolean): RoomLog {
    const { world } = this;
    const slowly = <Value>(work: () => Promise<Value>) =>
      new Promise<Value>((resolve, reject) =>
        world.later(() => {
          const outcome = world.fails(3) ? Promise.reject(new Error("disk")) : work();
          outcome.then(
            (value) =>
              isAlive() && (world.fails(2) ? reject(new Error("no answer")) : resolve(value)),
            (error) => isAlive() && reject(error),
          );
        }),
      );
    return {
      hasOtherWriters: true,
      load: () => slowly(async () => this.#tampered(await world.log.load())),
      since: (id, seq) => slowly(() => world.log.since(id, seq)),
      findResult: (id, used) => slowly(() => world.log.findResult(id, used)),
      formerMember: (id, player) => slowly(() => world.log.formerMember(id, player)),
      firstVisit: (id, player) => slowly(() => world.log.firstVisit(id, player)),
      stateAfter: (...asked) => slowly(() => world.log.stateAfter(...asked)),
      commit(commit) {
        const outcome = slowly(() => world.log.commit(commit));
        return world.sabotage === "answers before it commits"
          ? (outcome.catch(() => undefined), Promise.resolve("committed"))
          : outcome;
      },
    };
  }

  #tampered(stored: StoredRoom | null): StoredRoom | null {
    const { sabotage, key, now } = this.world;
    if (!stored || !sabotage) return stored;
    const room = restoreRoom(key, stored);
    const changes: Partial<Record<Sabotage, Partial<Room>>> = {
      "counts past members as present on loading": {
        members: room.members.map((member) => ({ ...member, leftAt: now })),
      },
      "forgets who opened the room": { owner: "nobody" },
    };
    const change = changes[sabotage];
    return change
      ? {
          snapshot: { ...room, ...change },
          events: [],
          used: [...stored.used, ...stored.events.filter((event) => event.n)],
        }
      : stored;
  }
}
