import type { DisconnectReason, Server, Socket } from "socket.io";
import { Problem } from "@/lib/protocol/errors";
import { invalid, parse } from "@/lib/protocol/fields";
import {
  type Ack,
  caughtUpSchema,
  commandSchema,
  connectOptionsSchema,
  handshakeSchema,
  pointSchema,
  reactionSchema,
  whereaboutsSchema,
} from "@/lib/protocol/socket";
import { PAGE_VERSION } from "@/lib/protocol/version";
import type { Command } from "@/lib/room/commands";
import { LIMITS } from "@/lib/room/limits";
import { modeOf } from "@/lib/room/modes";
import { phrase } from "@/lib/words/words";
import { requireSession } from "../access/callers";
import type { Caller, Rate } from "../access/rate-limiter";
import { BARRED } from "../operator/moderate-rooms";
import type { Connection } from "../rooms/connections/connection";
import type { LiveRoom } from "../rooms/live-room";
import { createPacer } from "../runtime/pacer";
import { type Site, toProblem } from "../site";
import { hashOf } from "../store/db/secrets";
import { acceptConnections } from "./accept";
import { channelOf, dropIfSlow } from "./channel";

const TOO_LARGE = new Problem(
  "too-large",
  `A message can be at most ${LIMITS.socketMessageBytes / 1024} KiB.`,
);

/** Messages are measured only once a connection has sent a longer packet than this. */
const SMALL_PACKET_LENGTH = LIMITS.socketMessageBytes / 8;

/** The ways for a connection to end that the server notices only long after. */
const TIMEOUT_REASONS: readonly DisconnectReason[] = ["ping timeout", "transport error"];

/** Commands that give a worker something to do have limits of their own. */
const COSTS: Partial<Record<Command["type"], Rate>> = {
  hint: "hints",
  rematch: "deals",
  deal: "deals",
  handicap: "deals",
  level: "deals",
  "add-computer": "deals",
};

/** Joining a full room takes a millisecond or two, and so does its snapshot. */
const [inTurnToJoin, inTurnToEnter] = [createPacer(4), createPacer(4)];

interface Admitted {
  readonly live: LiveRoom;
  readonly connection: Connection;
  readonly caller: Caller;
}

/** A page of another release names another version, or signs in by cookie with options that don't exist. */
function isFromOtherRelease({ token, ...options }: Record<string, unknown>): boolean {
  if (options.version !== undefined) return options.version !== PAGE_VERSION;
  return (
    token === undefined &&
    Object.keys(options).some((name) => !(name in connectOptionsSchema.shape))
  );
}

async function admit(
  { callers, proxies, limiter, daily, rooms, store }: Site,
  socket: Socket,
): Promise<Admitted> {
  const { request, handshake, conn } = socket;
  const claimed: unknown = handshake.auth.token;
  await limiter.spend(
    "requests",
    callers.of(request, typeof claimed === "string" ? claimed : undefined),
  );
  if (isFromOtherRelease(handshake.auth))
    throw new Problem(
      "outdated",
      phrase("The site has been updated. Reload the page: your moves are kept."),
    );
  const { query, auth } = parse(handshakeSchema, handshake);
  const { token: given, ...options } = auth;
  if (given === undefined) callers.checkOrigin(request);
  const { player, token } = requireSession(await callers.session(request, given));

  const caller = { address: proxies.address(request), player: player.id };

  const key = daily.resolve(query.room);
  if (modeOf(key).isAmongStrangers && (await store.players.isBarred(player.id))) throw BARRED;
  const ids = await store.players.ids(player.id);
  const member =
    ids.length > 1 ? { ...player, id: await store.games.idIn(key, player.id) } : player;
  const device = { id: hashOf(token), player: player.id };

  await inTurnToJoin();
  const live = rooms.open(key, member.id);
  const connection = await live.admit(
    { player: member, ids, device, watching: query.watch, options },
    channelOf(socket),
    () => limiter.spend("rooms", caller),
  );
  await inTurnToEnter();
  // A client that hangs up during its handshake is never announced, and never disconnects.
  if (conn.readyState === "open") conn.once("close", () => void live.leave(connection));
  else void live.leave(connection);
  return { live, connection, caller };
}

function isTooLarge(message: unknown): boolean {
  try {
    // The list makes `undefined` serialisable.
    return Buffer.byteLength(JSON.stringify([message])) - "[]".length > LIMITS.socketMessageBytes;
  } catch {
    // Nested too deep even to measure.
    return true;
  }
}

/** The last argument, if the client wants an answer. */
function ackOf(args: readonly unknown[]): (answer: unknown) => void {
  const last = args.at(-1);
  return typeof last === "function" ? (last as (answer: unknown) => void) : () => undefined;
}

function serve(site: Site, socket: Socket, { live, connection, caller }: Admitted): void {
  const { limiter, metrics, clock, changeFeed } = site;

  let longestPacket = 0;
  // Limits are checked side by side, and commands still reach the room in the order they came.
  let checked: Promise<unknown> = Promise.resolve();
  async function command(message: unknown): Promise<Ack> {
    if (longestPacket > SMALL_PACKET_LENGTH && isTooLarge(message))
      return { ok: false, error: TOO_LARGE.wire };
    const parsed = commandSchema.safeParse(message);
    if (!parsed.success) return { ok: false, error: invalid(parsed.error).wire };
    const received = connection.onCommand(parsed.data);
    if (!limiter.isOn) return live.commands.handle(received);
    const cost = COSTS[parsed.data.type];
    const checks = Promise.all([
      limiter.check("commands", caller),
      cost && limiter.check(cost, caller),
    ]);
    const inTurn = checked.then(() => checks);
    checked = inTurn;
    const [tooFast, tooMany] = await inTurn;
    return live.commands.handle(received, { tooFast, tooMany });
  }

  /** Handles a message that is not a command. An invalid or rate-limited one is ignored. */
  function onSignal(name: string, act: (message: unknown) => unknown): void {
    socket.on(name, (...args: unknown[]) => {
      limiter
        .spend("signals", caller)
        .then(() => (socket.connected ? act(args[0]) : undefined))
        .then(
          (answer) => ackOf(args)(answer ?? { ok: true }),
          (error: unknown) => ackOf(args)({ ok: false, error: toProblem(site, error).wire }),
        );
    });
  }

  socket.on("command", (...args: unknown[]) => {
    void command(args[0]).then((ack) => {
      if (!ack.ok) metrics.refusals.inc({ code: ack.error.code });
      ackOf(args)(ack);
    });
  });
  onSignal("sync", async () => {
    await changeFeed.poll();
    await live.sync(connection);
  });
  onSignal("whereabouts", (message) =>
    live.setWhereabouts(connection, parse(whereaboutsSchema, message)),
  );
  onSignal("point", (message) => live.point(connection, parse(pointSchema, message).cell));
  onSignal("react", async (message) => {
    const { reaction } = parse(reactionSchema, message);
    await limiter.spend("reactions", caller);
    live.react(connection, reaction);
  });
  onSignal("caught-up", (message) => live.caughtUp(connection, parse(caughtUpSchema, message).at));
  // Not rate-limited: a refusal would cost as much, and clients expect a number.
  socket.on("time", (...args: unknown[]) => ackOf(args)(clock.now()));
  socket.conn.on("packet", ({ data }: { data?: string }) => {
    longestPacket = Math.max(longestPacket, data?.length ?? 0);
    connection.onPacket();
  });
  socket.on(
    "disconnect",
    (reason) => void live.leave(connection, TIMEOUT_REASONS.includes(reason)),
  );
  dropIfSlow(socket);
  live.enter(connection);
}

/** One socket serves one room, named in its handshake. */
export function serveRooms(io: Server, site: Site): void {
  acceptConnections(
    io.of("/"),
    site,
    (socket) => admit(site, socket),
    (socket, admitted) => serve(site, socket, admitted),
  );
}
