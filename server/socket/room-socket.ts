import type { Server, Socket } from "socket.io";
import { Problem } from "../../lib/protocol/errors";
import { describeIssue, parse } from "../../lib/protocol/fields";
import {
  type Ack,
  commandSchema,
  handshakeSchema,
  pointSchema,
  whereaboutsSchema,
} from "../../lib/protocol/socket";
import type { Command } from "../../lib/room/commands";
import { isShared } from "../../lib/room/key";
import { LIMITS } from "../../lib/room/limits";
import type { PlayerId } from "../../lib/room/room";
import { required } from "../http/callers";
import type { Rate } from "../limiter";
import type { LiveRoom } from "../rooms/live-room";
import { problemOf, type Site } from "../site";
import { gate } from "./gate";
import { dropIfSlow, tabOf } from "./tab";

const MAX_TABS = 20;
const TOO_LARGE = new Problem(
  "too-large",
  `A message can be at most ${LIMITS.socketMessageBytes / 1024} KiB.`,
);

/** Commands that give a worker something to do also count against their address. */
const COSTS: Partial<Record<Command["type"], Rate>> = { hint: "solves", rematch: "generations" };

interface Admitted {
  readonly live: LiveRoom;
  readonly player: PlayerId;
  readonly address: string;
}

async function admit(
  { callers, limiter, calendar, rooms }: Site,
  { request, handshake }: Socket,
): Promise<Admitted> {
  const address = callers.address(request);
  await limiter.spend("requests", address);
  const { query, auth } = parse(handshakeSchema, handshake);
  if (auth.token === undefined) callers.checkOrigin(request);
  const { player } = required(await callers.session(request, auth.token));
  const key =
    query.room.mode === "daily"
      ? { ...query.room, name: calendar.resolve(query.room.name) }
      : query.room;
  const live = rooms.open(key, player.id);
  if (live.tabs.filter((tab) => tab.player === player.id).length >= MAX_TABS) {
    throw new Problem("rate-limited", `A player can have a room open at most ${MAX_TABS} times.`);
  }
  await live.admit(
    { ...player, watching: query.watch && isShared(key.mode), stayed: auth.stayed },
    () => limiter.spend("rooms", address),
  );
  return { live, player: player.id, address };
}

function isTooLarge(message: unknown): boolean {
  try {
    // Inside a list even a missing message has a text.
    return Buffer.byteLength(JSON.stringify([message])) - "[]".length > LIMITS.socketMessageBytes;
  } catch {
    // Nested too deep even to measure.
    return true;
  }
}

/** The last argument, if the client wants an answer. */
function answerer(args: readonly unknown[]): (answer: unknown) => void {
  const last = args.at(-1);
  return typeof last === "function" ? (last as (answer: unknown) => void) : () => undefined;
}

function serve(site: Site, socket: Socket, { live, player, address }: Admitted): void {
  const { limiter, metrics, calendar } = site;
  const tab = tabOf(socket, player);

  // Limits are checked side by side, and commands still reach the room in the order they came.
  let checked: Promise<unknown> = Promise.resolve();
  async function command(message: unknown): Promise<Ack> {
    if (isTooLarge(message)) return { ok: false, error: TOO_LARGE.wire };
    const parsed = commandSchema.safeParse(message);
    if (!parsed.success)
      return { ok: false, error: { code: "invalid", message: describeIssue(parsed.error) } };
    if (!limiter.isOn) return live.commands.answer(player, parsed.data);
    const cost = COSTS[parsed.data.type];
    const check = limiter
      .check("commands", player)
      .then((problem) => problem ?? (cost ? limiter.check(cost, address) : undefined));
    const inTurn = checked.then(() => check);
    checked = inTurn;
    return live.commands.answer(player, parsed.data, await inTurn);
  }

  /** A message that changes nothing lasting. One that is bad or too many is simply not acted on. */
  function onSignal(name: string, act: (message: unknown) => unknown): void {
    socket.on(name, (...args: unknown[]) => {
      limiter
        .spend("signals", player)
        .then(() => (socket.connected ? act(args[0]) : undefined))
        .then(
          (answer) => answerer(args)(answer ?? { ok: true }),
          (error: unknown) => answerer(args)({ ok: false, error: problemOf(site, error).wire }),
        );
    });
  }

  socket.on("command", (...args: unknown[]) => {
    void command(args[0]).then((ack) => {
      if (!ack.ok) metrics.refusals.inc({ code: ack.error.code });
      answerer(args)(ack);
    });
  });
  onSignal("sync", () => live.sync(tab));
  onSignal("whereabouts", (message) => live.locate(tab, parse(whereaboutsSchema, message)));
  onSignal("point", (message) => live.point(tab, parse(pointSchema, message).cell));
  onSignal("time", () => calendar.now());
  socket.on("disconnect", () => live.leave(tab));
  dropIfSlow(socket);
  live.enter(tab);
}

/** One socket serves one room, named in its handshake. */
export function serveRooms(io: Server, site: Site): void {
  const admitted = new WeakMap<Socket, Admitted>();
  io.use(gate(site, async (socket) => void admitted.set(socket, await admit(site, socket))));
  io.on("connection", (socket) => {
    const entry = admitted.get(socket);
    if (entry) serve(site, socket, entry);
  });
}
