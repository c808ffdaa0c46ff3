// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandSchema } from "@/lib/protocol/socket";
import { ROUTES } from "@/server/http/api";

import { operatorOf } from "../../support/operator";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

const deep = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const odd = fc.constantFrom(
  -1,
  81,
  1.5,
  2 ** 60,
  "",
  "\0",
  "\ud800",
  "__proto__",
  "x".repeat(5000),
  JSON.parse(deep(500)),
  null,
);
const junk = fc.oneof(fc.jsonValue(), odd, fc.string({ unit: "binary" }));

async function siteInPlay() {
  const site = await startSite();
  const ann = await site.joinBare("coop/easy/fuzz");
  await ann.fill(5);
  async function state() {
    const { event, ...rows } = await everythingIn(site.prisma);
    return {
      // Connecting again, and looking at a walkthrough, are no malformed acts.
      rows: {
        ...rows,
        walkthrough: [],
        visit: rows.visit.map((row) => ({ ...JSON.parse(row), seenSeq: null })),
        event: event.filter((row) => !/connected|clock/.test(row)),
      },
      faults: (await site.parts.metrics.errors.get()).values[0].value,
    };
  }
  return { site, ann, state, before: await state() };
}

test("no malformed socket message crashes the server or changes anything", async () => {
  const { ann, state, before } = await siteInPlay();
  const types = fc.constantFrom(
    "set",
    "mark",
    "erase",
    "chat",
    "options",
    "remove",
    "head-start",
    "rematch",
    "deal",
    "hand-over",
    "watch",
    "hint",
    "constructor",
  );
  const field = fc.constantFrom(
    "client",
    "n",
    "after",
    "madeAt",
    "seed",
    "round",
    "type",
    "cell",
    "cells",
    "digit",
    "layer",
    "text",
    "member",
    "ms",
    "on",
    "over",
  );
  const nearly = fc
    .tuple(types, field, fc.oneof(junk, fc.uint8Array()))
    .map(([type, name, value]) => ({
      client: "c",
      n: 9,
      type,
      cell: 0,
      digit: 1,
      cells: [0],
      [name]: value,
    }));
  const message = fc
    .oneof(nearly, junk, fc.uint8Array())
    .filter((each) => !commandSchema.safeParse(JSON.parse(JSON.stringify(each))).success);
  const name = fc.constantFrom(
    "command",
    "command",
    "command",
    "sync",
    "whereabouts",
    "point",
    "time",
    "caught-up",
    "snapshot",
    "events",
    "rooms",
    "error",
    "__proto__",
  );

  await fc.assert(
    fc.asyncProperty(
      name,
      fc.array(message, { maxLength: 2 }),
      fc.boolean(),
      async (event, args, wantsAnswer) => {
        const isAnswered = event === "command" && wantsAnswer;
        if (!isAnswered) ann.socket.emit(event, ...args);
        // socket.io itself hangs up on what it won't decode, such as binary beside deep nesting.
        const answer = await (
          isAnswered ? ann.socket.emitWithAck(event, ...args) : ann.socket.emitWithAck("time")
        ).catch(() => null);
        if (answer === null) await until(() => ann.socket.connected);
        else if (isAnswered)
          expect(answer).toMatchObject({ ok: false, error: { code: "invalid" } });
      },
    ),
    { numRuns: 1500 },
  );
  // Out of order: a command that names an earlier one which never came.
  expect(await ann.outcome({ n: 99, after: 98, type: "undo" })).toBe("out-of-turn");
  for (const frame of [
    "2",
    "2[",
    "2{}",
    '2["disconnect"]',
    '2["disconnecting"]',
    '2["error"]',
    "2[7]",
    "9",
    "3999[]",
    '51-["command",{"_placeholder":true,"num":9}]',
    "0/nowhere,",
    `2["command",${deep(7000)}]`,
    Buffer.alloc(100),
  ]) {
    ann.socket.io.engine.write(frame);
    // The server has dealt with the frame once it has answered what follows, or hung up.
    await ann.socket.emitWithAck("time").catch(() => until(() => ann.socket.connected));
  }
  expect((await ann.view()).players).toMatchObject([{ filled: 5 }]);
  expect(await state()).toEqual(before);
});

test("no malformed handshake gets in or changes anything", async () => {
  const { site, ann, state, before } = await siteInPlay();
  const room = fc.oneof(
    fc.string(),
    fc
      .tuple(fc.constantFrom("race/", "daily/easy/", "solo/custom/", "ghost/easy/!"), fc.string())
      .map((parts) => parts.join("")),
  );
  await fc.assert(
    fc.asyncProperty(room, junk, async (key, token) => {
      await expect(site.join(key, ann.session)).rejects.toMatchObject({ code: "invalid" });
      await expect(site.join(ann.room, { ...ann.session, token })).rejects.toMatchObject({
        code: expect.stringMatching(/invalid|unauthenticated/),
      });
    }),
    { numRuns: 60 },
  );
  expect(await state()).toEqual(before);
});

test("no request to any route gets a 5xx, and none that is refused changes anything", async () => {
  const { ann, state, before } = await siteInPlay();
  const fields = fc.dictionary(
    fc.constantFrom(
      "name",
      "puzzle",
      "text",
      "to",
      "room",
      "round",
      "code",
      "key",
      "merge",
      "before",
      "seed",
      "difficulty",
      "strategy",
      "offset",
      "limit",
      "date",
    ),
    fc.oneof(junk, fc.constantFrom("easy", "today", ann.room, ann.givens)),
  );
  const body = fc.oneof(
    fields.map((each) => JSON.stringify(each)),
    fields.map((each) => JSON.stringify(each)),
    fc.string({ unit: "binary" }),
    fc.constantFrom(deep(100_000), "x".repeat(300_000)),
  );
  const segment = fc.oneof(
    fc.string({ unit: "grapheme", minLength: 1 }).map(encodeURIComponent),
    fc.constantFrom("%", "%00", "%ff", "easy", "today", "9999-99-99", "0000-01-01"),
  );
  // These change something when they are right, so they are sent only what is wrong.
  const WRITES = [
    "/api/session",
    "/api/clubs",
    "/api/me/transfer",
    "/api/codes",
    "/api/me/recovery",
    "/api/me/put-away",
    "/api/quick-race",
    "/api/reports/room",
    "/api/reports/leaderboard",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ROUTES.filter(({ path }) => path !== "/api/me")),
      fc.infiniteStream(segment),
      fields,
      body,
      async ({ method, path }, segments, query, sent) => {
        const url = `${path.slice(5).replace(/:\w+/g, () => segments.next().value)}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, JSON.stringify(value).replaceAll('"', "").slice(0, 200)]))}`;
        const { status } = await ann.api(url, {
          method,
          body: method !== "POST" ? undefined : WRITES.includes(path) ? `[${sent}]` : sent,
        });
        expect(status).toBeLessThan(500);
      },
    ),
    { numRuns: 1200 },
  );
  expect(await state()).toEqual(before);
});

test("no malformed action or report gets a 5xx, or changes anything", async () => {
  const { site, ann, state } = await siteInPlay();
  const operator = await operatorOf(site);
  const before = await state();
  const type = fc.constantFrom("bar", "replace-name", "hide-result", "delete-line", "dismiss");
  const field = fc.constantFrom(
    "player",
    "member",
    "room",
    "line",
    "date",
    "report",
    "name",
    "timeMs",
  );
  // Well formed, and about nothing that is there.
  const nearly = {
    ...{ player: "nobody", member: "nobody", room: ann.room, line: 1, report: "none" },
    ...{ difficulty: "easy", date: "2026-12-25", kind: "time", name: "Nobody", timeMs: 1 },
  };
  await fc.assert(
    fc.asyncProperty(type, field, junk, async (picked, name, value) => {
      const body = { ...nearly, type: picked, [name]: value };
      const who = new URLSearchParams({ who: JSON.stringify(value).slice(1, 30) });
      for (const { status } of [
        await operator.api("actions", { body: { action: body } }),
        await operator.api("session", { body: { key: value } }),
        await ann.api("reports/room", { body }),
        await ann.api("reports/leaderboard", { body }),
      ])
        expect([400, 403, 404]).toContain(status);
      expect((await operator.api(`players?${who}`)).status).toBeLessThan(500);
    }),
    { numRuns: 200 },
  );
  expect(await state()).toEqual(before);
});
