import { expect, test } from "vitest";
import { parseKey } from "@/lib/links/key";
import { API } from "@/lib/protocol/routes";
import { commandSchema } from "@/lib/protocol/socket";
import { ROUTES } from "@/server/http/api";
import { type Bot, emptyCells } from "../../support/bot";
import { complaintsAbout } from "../../support/openapi";
import { operatorOf } from "../../support/operator";
import { startSite } from "../../support/site";

type Stage = "lobby" | "playing" | "finished" | "again";
const IN_ROOM = ["stranger", "removed", "spectator", "player", "host"] as const;

// prettier-ignore
const COMMANDS: [Stage, string, (target: Bot) => object, allowed: string][] = [
  ["playing",  "set",        (bot) => ({ cell: emptyCells(bot.givens)[0], digit: 1 }),                            "player host"],
  ["playing",  "mark",       (bot) => ({ cells: emptyCells(bot.givens), layer: "corner", digit: 1, on: true }),   "player host"],
  ["playing",  "erase",      (bot) => ({ cells: emptyCells(bot.givens) }),                                        "player host"],
  ["playing",  "write",      () => ({ values: [["colour", 0, 1]] }),  "player host"],
  ["playing",  "undo",       () => ({}),                              "player host"],
  ["playing",  "redo",       () => ({}),                              "player host"],
  ["playing",  "restart",    () => ({}),                              "player host"],
  ["playing",  "hint",       () => ({}),                              "player host"],
  ["playing",  "check",      () => ({}),                              "player host"],
  ["playing",  "rewind",     () => ({}),                              "player host"],
  ["playing",  "give-up",    () => ({}),                              "player host"],
  ["playing",  "pause",      () => ({}),                              ""],
  ["playing",  "resume",     () => ({}),                              ""],
  ["playing",  "chat",       () => ({ text: "hello" }),               "spectator player host"],
  ["playing",  "end",        () => ({}),                              "host"],
  ["lobby",    "watch",      () => ({ on: true }),                    "spectator player host"],
  ["lobby",    "start",      () => ({}),                              "host"],
  ["lobby",    "options",    () => ({ locked: true }),                "host"],
  ["lobby",    "head-start", ({ id }) => ({ member: id, ms: 1000 }),  "host"],
  ["lobby",    "deal",       () => ({ difficulty: "hard" }),          "host"],
  ["lobby",    "hand-over",  ({ id }) => ({ member: id }),            "host"],
  ["lobby",    "remove",     ({ id }) => ({ member: id }),            "host"],
  ["lobby",    "handicap",   ({ id }) => ({ member: id, share: 0.5 }), "host"],
  ["lobby",    "replace-name", ({ id }) => ({ member: id }),          "host"],
  ["lobby",    "delete-line", () => ({ line: 1 }),                    "host"],
  ["lobby",    "add-computer", () => ({}),                            "host"],
  ["lobby",    "team",       ({ id }) => ({ member: id, team: 2 }),   ""],
  ["playing",  "send-hint",  ({ id }) => ({ member: id }),            ""],
  ["again",    "level",      () => ({}),                              "host"],
  ["finished", "rematch",    () => ({}),                              "player host"],
];

/** Where a host's option changes the table. */
// prettier-ignore
const UNDER_OPTIONS: [object, ...(typeof COMMANDS)[number]][] = [
  [{ chat: false },       "playing",  "chat",    () => ({ text: "hello" }),      ""],
  [{ hints: false },      "playing",  "hint",    () => ({}),                     ""],
  [{ teams: 2 },          "lobby",    "team",    ({ id }) => ({ member: id, team: 2 }), "host"],
  [{ hostDecides: true }, "finished", "rematch", () => ({ difficulty: "hard" }), "host"],
];

async function roomAt(stage: Stage, options = {}) {
  const site = await startSite();
  const room = "race/easy/who";
  const [host, player, target, removed] = [
    await site.join(room),
    await site.join(room),
    await site.join(room),
    await site.join(room),
  ];
  const [spectator, stranger] = [
    await site.join(room, "Spectator", { watch: true }),
    await site.join("race/easy/elsewhere"),
  ];
  await host.send({ type: "remove", member: removed.id });
  await host.send({ type: "options", hints: true, ...options });
  if (stage !== "lobby") {
    await host.send({ type: "start" });
    site.skip(3000);
    await target.started();
  }
  if (stage === "finished" || stage === "again") {
    site.skip(60_000);
    await target.fill(5);
    await player.fill();
    await host.send({ type: "end" });
  }
  if (stage === "again") await host.send({ type: "rematch" });
  return { site, room, target, cast: { stranger, removed, spectator, player, host } };
}

test("the table has every command", () => {
  const types = commandSchema.options.flatMap(({ shape: { type } }) =>
    "options" in type ? type.options : [type.value],
  );
  expect(COMMANDS.map(([, type]) => type).sort()).toEqual(types.sort());
});

test.each([...COMMANDS.map((row) => [{}, ...row] as const), ...UNDER_OPTIONS])(
  "with the options %j, in a race that is %s, who may send %s",
  async (options, stage, type, fields, allowed) => {
    const { site, room, target, cast } = await roomAt(stage, options);
    const key = parseKey(room);
    const accepted = [];
    for (const role of IN_ROOM) {
      const command = { type, ...fields(target), ...(type === "rematch" && { round: 1 }) };
      // These two have no socket to the room, so theirs goes in behind it, as one sent just before a removal would.
      const isOutside = role === "stranger" || role === "removed";
      const ack = await (isOutside && key.ok
        ? site.parts.rooms.open(key.value, "").commands.handle({
            player: cast[role].id,
            command: commandSchema.parse({ client: "table", n: 1, ...command }),
          })
        : cast[role].send(command));
      if (ack.ok) accepted.push(role);
    }
    expect(accepted.join(" ")).toBe(allowed);
  },
);

const SIGNED_IN = "stranger removed spectator player host owner";
const ANYONE = `anonymous ${SIGNED_IN}`;

// prettier-ignore
const ALLOWED: Record<string, string> = {
  "POST /api/session": ANYONE,
  "GET /api/me/games": SIGNED_IN,
  "GET /api/me": SIGNED_IN,
  "GET /api/me/pace": SIGNED_IN,
  "GET /api/me/weeks": SIGNED_IN,
  "GET /api/me/waiting": SIGNED_IN,
  "GET /api/me/missed": "",
  "POST /api/me/put-away": SIGNED_IN,
  "POST /api/me/recovery": SIGNED_IN,
  "POST /api/session/recover": "",
  "POST /api/session/preview": "",
  "DELETE /api/me/devices/:id": "host",
  "POST /api/quick-race": SIGNED_IN,
  "GET /api/daily/:difficulty/:date/picture": "owner",
  "GET /api/me/export": SIGNED_IN,
  "POST /api/me/transfer": SIGNED_IN,
  "POST /api/session/transfer": "",
  "GET /api/puzzles/:difficulty/:seed": ANYONE,
  "POST /api/generate": ANYONE,
  "POST /api/solve": ANYONE,
  "POST /api/grade": ANYONE,
  "POST /api/explain": ANYONE,
  "POST /api/trace": ANYONE,
  "POST /api/diagnose": ANYONE,
  "POST /api/convert": ANYONE,
  "GET /api/learn/:technique/:seed": ANYONE,
  "POST /api/learn/:technique/:seed": SIGNED_IN,
  "GET /api/me/learning": SIGNED_IN,
  "GET /api/me/coach": SIGNED_IN,
  "GET /api/daily": ANYONE,
  "GET /api/daily/:difficulty/:date/leaderboard": ANYONE,
  "GET /api/daily/:difficulty/:date/histogram": ANYONE,
  "POST /api/codes": SIGNED_IN,
  "GET /api/codes/:code": ANYONE,
  "GET /api/review": "spectator player host",
  "GET /api/results": "spectator player host",
  "GET /api/pupils": "",
  "POST /api/challenges": "player",
  "GET /api/challenges": SIGNED_IN,
  "GET /api/challenges/:id": ANYONE,
  "GET /api/clubs": SIGNED_IN,
  "POST /api/clubs": SIGNED_IN,
  "GET /api/clubs/:id": SIGNED_IN,
  "POST /api/clubs/:id": "owner",
  "GET /api/clubs/:id/weeks": "owner",
  "POST /api/clubs/:id/race": "owner",
  "POST /api/clubs/:id/grid": "owner",
  "POST /api/clubs/:id/members": "stranger spectator player host owner",
  "DELETE /api/clubs/:id/members/:member": "owner",
  "POST /api/reports/room": "removed spectator player host",
  "POST /api/reports/leaderboard": "stranger removed spectator player host",
  "POST /api/operator/session": "",
  "GET /api/operator/overview": "operator",
  "GET /api/operator/moderation": "operator",
  "GET /api/operator/players": "operator",
  "POST /api/operator/sign-in-link": "operator",
  "POST /api/operator/actions": "operator",
  "DELETE /api/operator/session": "operator",
  "GET /api/openapi.json": ANYONE,
  "DELETE /api/me": SIGNED_IN,
};

test("who may call each route, and its answers are as the OpenAPI document says", async () => {
  const { site, room, target, cast } = await roomAt("finished");
  const owner = await site.join("solo/easy/owner");
  await site.daily(owner.session, 60_000);
  const club = (await owner.api("clubs", { body: { name: "Club" } })).body.id;
  site.skip(1);
  for (const member of [target, cast.removed])
    await member.api(`clubs/${club}/members`, { body: {} });
  await owner.api(`clubs/${club}/members/${cast.removed.id}`, { method: "DELETE" });
  const challenge = (await cast.player.api("challenges", { body: { room } })).body.id;
  const { code } = (await owner.api("codes", { body: { room } })).body;
  const transfer = (await cast.host.api("me/transfer", { body: {} })).body;
  const { token: second } = (await site.request("/api/session/transfer", { body: transfer })).body;
  const { devices } = (await site.request("/api/me", { token: second })).body;
  const ids = { clubs: club, challenges: challenge, me: devices.find(({ current }) => current).id };
  const tokens = {
    anonymous: undefined,
    ...Object.fromEntries(
      Object.entries({ ...cast, owner }).map(([role, bot]) => [role, bot.session.token]),
    ),
  };
  const body = {
    room,
    puzzle: target.givens,
    text: target.givens,
    difficulty: "easy",
    strategy: "legal",
    name: "Name",
    code: "guess",
    key: "guess",
    member: target.id,
    date: "today",
    kind: "time",
    timeMs: 60_000,
    player: target.id,
    action: { type: "bar", player: target.id },
  };

  const { cookie } = await operatorOf(site);
  const document = (await site.request("/api/openapi.json")).body;
  const allowed: Record<string, string> = {};
  for (const route of Object.keys(ALLOWED)) {
    const [method, pattern] = route.split(" ");
    const parameters = {
      difficulty: "easy",
      seed: "x",
      technique: "full-house",
      date: "today",
      code,
      member: target.id,
      id: ids[pattern.split("/")[2]],
    };
    const path = `${pattern.replace(/:(\w+)/g, (_, name) => parameters[name])}?room=${room}&who=Name`;
    const passed = [];
    for (const [role, token] of Object.entries(tokens)) {
      const { status, body: answer } = await site.request(path, {
        method,
        token,
        body: method === "POST" ? body : undefined,
      });
      expect(status).toBeLessThan(500);
      if (!/openapi|operator/.test(route))
        expect(complaintsAbout(answer, document, route, status), route).toEqual([]);
      if (status === 200) passed.push(role);
    }
    if (route.includes("operator")) {
      const sent = { method, headers: { cookie }, body: method === "POST" ? body : undefined };
      const { status, body: answer } = await site.request(path, sent);
      if (status === 200 && API[route].output.parse(answer)) passed.push("operator");
    }
    allowed[route] = passed.join(" ");
  }
  expect(allowed).toEqual(ALLOWED);
  expect(Object.keys(ALLOWED).sort()).toEqual(
    ROUTES.map(({ method, path }) => `${method} ${path}`).sort(),
  );
});
