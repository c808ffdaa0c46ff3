import { fork } from "node:child_process";
import { once } from "node:events";
import { newPlayer } from "../../tests/support/http";
import { freePort } from "../../tests/support/scratch";
import { ServerProcess } from "../../tests/support/server-process";
import { Wire } from "./wire";

/** Only digits, most of them overwrites; or notes, digits and corrections, as people make them. */
export type Mix = "digits" | "real";

export interface Seat {
  readonly wire: Wire;
  /** Sends the nth move of the run. Whoever hears of it finds `"n":` and that number in the frame. */
  move(n: number, mix?: Mix): void;
}

export interface Target {
  readonly url: string;
  readonly pid: number;
  /** Seats player number `player`, in a room of four. */
  seat(player: number): Promise<Seat>;
  stop(): Promise<void>;
}

const ROOM_SIZE = 4;
const roomOf = (player: number): number => Math.floor(player / ROOM_SIZE);

const below = (count: number): number => Math.floor(Math.random() * count);

function moveOf(cell: number, mix: Mix): object {
  const [digit, luck] = [1 + below(9), below(100)];
  if (mix === "digits") return { type: "set", cell, digit };
  if (luck < 50) return { type: "mark", cells: [cell], layer: "corner", digit, on: luck < 40 };
  return luck < 85 ? { type: "set", cell, digit, tidy: true } : { type: "erase", cells: [cell] };
}

/** It writes in all of these cells but the last, so that no board is ever solved. */
function mover(cells: readonly number[], send: (move: object, n: number) => void): Seat["move"] {
  const client = Math.random().toString(36).slice(2);
  return (n, mix = "digits") =>
    send({ client, n, ...moveOf(cells[below(cells.length - 1)], mix) }, n);
}

const commands = (wire: Wire, cells: readonly number[]): Seat => ({
  wire,
  move: mover(cells, (move, n) => wire.send(`42${n}["command",${JSON.stringify(move)}]`)),
});
const ANY_CELLS = Array.from({ length: 50 }, (_, cell) => cell);

interface Seedoku extends Target {
  /** Opens any room for a player, and gives its first snapshot's frame. */
  enter(player: number, room: string): Promise<{ wire: Wire; snapshot: string }>;
}

export function seedokuAt(
  server: Pick<ServerProcess, "url" | "stop"> & { readonly child: { readonly pid?: number } },
  urlFor: (player: number) => string = () => server.url,
): Seedoku {
  const tokens = new Map<number, string>();
  async function enter(player: number, room: string): Promise<{ wire: Wire; snapshot: string }> {
    const token = tokens.get(player) ?? (await newPlayer(server.url)).token;
    tokens.set(player, token);
    const wire = new Wire(urlFor(player), `room=${room}`, `40${JSON.stringify({ token })}`);
    return { wire, snapshot: await wire.next('["snapshot"') };
  }
  return {
    url: server.url,
    get pid() {
      return server.child.pid ?? 0;
    },
    enter,
    async seat(player) {
      const { wire, snapshot } = await enter(player, `coop/easy/bench-${roomOf(player)}`);
      const givens = /"givens":"([\d.]+)"/.exec(snapshot)?.[1] ?? "";
      return commands(
        wire,
        Array.from(givens).flatMap((given, cell) => (given === "." ? [cell] : [])),
      );
    },
    stop: () => server.stop(),
  };
}

export const seedoku = async (settings?: Record<string, string>): Promise<Seedoku> =>
  seedokuAt(await ServerProcess.start(settings));

async function peer(
  kind: string,
  seat: (url: string, player: number) => Promise<Seat>,
): Promise<Target> {
  const port = await freePort();
  const child = fork(new URL("peer-server.ts", import.meta.url), [kind, String(port)], {
    env: { ...process.env, NODE_ENV: "production" },
  });
  await once(child, "message");
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    pid: child.pid ?? 0,
    seat: (player) => seat(url, player),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

export const relay = (): Promise<Target> =>
  peer("relay", async (url, player) => {
    const wire = new Wire(url, `room=${roomOf(player)}`, "40");
    await wire.next('40{"sid"');
    return commands(wire, ANY_CELLS);
  });

export const boardgameIo = (): Promise<Target> =>
  peer("boardgame", async (url, player) => {
    const [match, playerID] = [`match-${roomOf(player)}`, String(player % ROOM_SIZE)];
    const wire = new Wire(url, "", "40/sudoku,");
    const emit = (...args: unknown[]): void => wire.send(`42/sudoku,${JSON.stringify(args)}`);
    await wire.next("40/sudoku");
    emit("sync", match, playerID, null, ROOM_SIZE);
    await wire.next('["sync"');
    return {
      wire,
      move: mover(ANY_CELLS, (move) =>
        emit(
          "update",
          { type: "MAKE_MOVE", payload: { type: "set", args: [move], playerID } },
          0,
          match,
          playerID,
        ),
      ),
    };
  });
