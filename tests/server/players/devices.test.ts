import { expect, test } from "vitest";
import type { Bot } from "../../support/bot";
import { until } from "../../support/scratch";
import { DAY_MS, startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

const keyOf = async (bot: Bot): Promise<string> =>
  (await bot.api("me/recovery", { body: {} })).body.key;
/** Signs one player's device in as another. */
const merge = async (from: Bot, into: Bot) =>
  (await from.api("session/recover", { body: { key: await keyOf(into), merge: true } })).body;

test("a recovery key makes any browser me until it is replaced, and only its hash is kept", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 60_000);
  const recover = (key: string) => site.request("/api/session/recover", { body: { key } });
  const key = await keyOf(ann);
  expect(JSON.stringify(await everythingIn(site.prisma))).not.toMatch(
    new RegExp(key.replaceAll("-", "-?")),
  );
  await site.restart(400 * DAY_MS);
  for (const typed of [key, ` ${key.toUpperCase().replaceAll("-", " ")} `])
    expect((await recover(typed)).body.player).toEqual(ann.session.player);
  const next = await keyOf(ann);
  expect([(await recover(key)).status, (await recover(next)).status]).toEqual([404, 200]);
});

test("guessing at keys is limited, by whichever route, and right keys are not", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on", SEEDOKU_ADDRESS_SCALE: "0.1" });
  const key = await keyOf(await site.join("solo/easy/x"));
  const statusOf = async (route: string, tried: string) =>
    (await site.request(`/api/session/${route}`, { body: { key: tried } })).status;
  for (let n = 0; n < 10; n++) expect(await statusOf("recover", key)).toBe(200);
  const burst = await Promise.all(
    Array.from({ length: 20 }, (_, n) => statusOf(n % 2 ? "recover" : "preview", `wrong-${n}`)),
  );
  expect(burst.filter((status) => status === 404)).toHaveLength(6);
  expect(await statusOf("recover", key)).toBe(429);
});

test("without being asked, a code merges nothing", async () => {
  const site = await startSite();
  const [ann, old] = [await site.join("solo/easy/x", "Ann"), await site.daily("Old", 60_000)];
  const { code } = (await ann.api("me/transfer", { body: {} })).body;
  expect((await old.api("session/preview", { body: { code } })).body).toEqual({
    player: ann.session.player,
  });
  const { token } = (await old.api("session/transfer", { body: { code } })).body;
  expect((await site.request("/api/daily", { token })).body.streak).toBe(0);
  expect((await old.api("daily")).body.streak).toBe(1);
});

test("a merge brings games, streak days, clubs and challenges, and deletion takes them all", async () => {
  const site = await startSite();
  const phone = await site.daily("Phone Name", 60_000);
  const unfinished = await site.join("solo/hard/half", phone.session);
  await unfinished.fill(7);
  const [racer, friend] = [
    await site.join("race/easy/ours", phone.session),
    await site.join("race/easy/ours", "Friend"),
  ];
  await racer.send({ type: "chat", text: "my secret" });
  await racer.send({ type: "start" });
  site.skip(90_000);
  await racer.fill();
  await friend.fill();
  const challenge = (await racer.api("challenges", { body: { room: racer.room } })).body.id;
  const club = (await phone.api("clubs", { body: { name: "Club" } })).body.id;
  site.skip(DAY_MS);
  const laptop = await site.daily("Annabelle", 70_000);
  for (const member of [friend, laptop]) await member.api(`clubs/${club}/members`, { body: {} });

  expect(await merge(phone, laptop)).toEqual({
    player: laptop.session.player,
    token: phone.session.token,
    site: site.parts.identity.siteId,
  });
  expect((await laptop.api("me")).body).toMatchObject({
    holdings: { games: 4, days: 2, clubs: 1, challenges: 1, answers: 0, rooms: 0 },
    devices: [{}, {}],
  });
  expect((await laptop.api("daily")).body.streak).toBe(2);
  expect((await laptop.api(`clubs/${club}`)).body).toMatchObject({
    role: "owner",
    members: [{ name: "Annabelle" }, { name: "Friend" }],
  });
  expect((await laptop.api("challenges")).body.challenges).toMatchObject([
    { id: challenge, name: "Annabelle", mine: true },
  ]);
  expect((await laptop.api(`review?room=${racer.room}`)).body.players[0].name).toBe("Annabelle");
  expect((await laptop.api("daily/easy/2026-12-25/leaderboard")).body.entries).toMatchObject([
    { name: "Annabelle", me: true },
  ]);
  expect((await friend.view()).players[0].name).toBe("Annabelle");

  const resumed = await site.join(unfinished.room, laptop.session);
  expect((await resumed.view()).grid).toBe((await unfinished.view()).grid);
  await resumed.fill();
  expect((await laptop.api("me/games")).body.totals).toEqual({
    unfinished: 0,
    finished: 4,
    putAway: 0,
  });
  const { view } = (await site.join(racer.room, laptop.session)).snapshot;
  expect([view.host, view.players.length]).toEqual([view.me, 2]);

  const exported = await laptop.api("me/export");
  expect(exported.text).toContain("my secret");
  expect(exported.body).toMatchObject({
    games: { length: 4 },
    devices: [{}, {}],
    recoveryKeys: [{}],
    merged: [{ id: phone.id }],
  });
  expect(exported.text).not.toContain("hash");
  await laptop.api("me", { method: "DELETE" });
  const stored = await everythingIn(site.prisma);
  expect(JSON.stringify(stored)).not.toMatch(
    /Annabelle|Phone Name|my secret|solo\/hard|daily\/easy/,
  );
  expect([stored.player.length, stored.recovery.length]).toEqual([1, 0]);
  expect((await friend.api(`clubs/${club}`)).body.role).toBe("owner");
});

test.each(["the first", "the second"])(
  "of two attempts at one daily the one begun first counts, when %s is merged away",
  async (which) => {
    const site = await startSite();
    const [first, second] = [
      await site.daily("First", 200_000),
      await site.daily("Second", 30_000),
    ];
    const session = await (which === "the first" ? merge(first, second) : merge(second, first));
    const { body } = await second.api("daily/easy/today/leaderboard");
    expect(body).toMatchObject({ total: 1, me: { timeMs: 200_000, rank: 1 } });
    expect((await site.join(first.room, session)).snapshot.view.players[0].timeMs).toBe(200_000);
  },
);

test("after a merge, each of two games on one puzzle has its own review", async () => {
  const site = await startSite();
  const bots = [];
  for (const ms of [200_000, 90_000]) {
    bots.push(await site.join("solo/easy/twice"));
    site.skip(ms);
    await bots.at(-1).fill();
  }
  await merge(bots[0], bots[1]);
  const { finished } = (await bots[1].api("me/games")).body;
  const times = [];
  for (const { room, as } of finished)
    times.push(
      (await bots[1].api(`review?room=${room}${as ? `&as=${as}` : ""}`)).body.players[0].timeMs,
    );
  expect([finished.map(({ timeMs }) => timeMs), times]).toEqual([
    [90_000, 200_000],
    [90_000, 200_000],
  ]);
});

test.each(["before", "after"])(
  "a second attempt that is finished %s a merge keeps the streak, until the first is finished",
  async (when) => {
    const site = await startSite();
    const [first, second] = [
      await site.join("daily/easy/today"),
      await site.join("daily/easy/today"),
    ];
    for (const bot of [first, second]) {
      await bot.send({ type: "start" });
      site.skip(50_000);
    }
    if (when === "before") await second.fill();
    const session = await merge(first, second);
    await second.fill();
    expect((await second.api("daily")).body).toMatchObject({
      streak: 1,
      results: [{ status: "second" }],
      unsolved: [{ gaveUp: false }],
    });
    await (await site.join(first.room, session)).fill();
    expect((await second.api("daily")).body).toMatchObject({
      results: [{ status: "ranked", timeMs: 100_000 }],
      unsolved: [],
    });
  },
);

test("a merged player can be merged again, and what one of them was shown counts as help for all", async () => {
  const site = await startSite();
  const [a, b, c] = [
    await site.join("solo/easy/kept"),
    await site.join("solo/easy/b"),
    await site.join("solo/easy/c"),
  ];
  await a.fill(3);
  await merge(a, b);
  const session = await merge(b, c);
  await c.api("explain", { body: { puzzle: a.givens } });
  site.skip(100_000);
  await (await site.join(a.room, session)).fill();
  expect((await a.api("me/games")).body).toMatchObject({
    finished: [{ room: a.room, helped: true }],
    bests: [],
  });
});

test("my devices are listed, and one that is signed out loses its game at once", async () => {
  const site = await startSite();
  const laptop = await site.join("solo/easy/x");
  const headers = {
    "user-agent":
      "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1",
  };
  site.skip(1000);
  const { body: session } = await site.request("/api/session/recover", {
    body: { key: await keyOf(laptop) },
    headers,
  });
  const phone = await site.join(laptop.room, session);
  const { devices } = (await laptop.api("me")).body;
  expect(devices).toMatchObject([
    { label: "Safari on iPhone", current: false, seenAt: site.now() },
    { current: true },
  ]);
  await laptop.api(`me/devices/${devices[0].id}`, { method: "DELETE" });
  await until(() => phone.socket.disconnected);
  expect([(await phone.api("me")).status, await laptop.outcome({ type: "undo" })]).toEqual([
    401,
    "ok",
  ]);
});

test.for(["is deleting", "has deleted"])(
  "a player whom another node %s is not told of a sign-out when somebody else signs out",
  async (stage) => {
    const site = await startSite();
    const [ann, bob] = [await site.join("race/easy/x"), await site.join("solo/easy/x")];
    const news = new Promise((resolve) =>
      ann.socket.once("closed", resolve).once("connect_error", ({ data }) => resolve(data)),
    );
    const { deletions } = site.parts.store;
    await deletions.begin(ann.id);
    if (stage === "has deleted") await deletions.end(ann.id);
    const { devices } = (await bob.api("me")).body;
    await bob.api(`me/devices/${devices[0].id}`, { method: "DELETE" });
    expect(await news).toMatchObject({ code: "unauthenticated" });
  },
);

test("a host who merges in a phone that only looked on is still the host", async () => {
  const site = await startSite();
  const laptop = await site.join("race/easy/ours");
  await merge(await site.join(laptop.room, "Phone", { watch: true }), laptop);
  expect(await (await site.join(laptop.room, laptop.session)).outcome({ type: "start" })).toBe(
    "ok",
  );
});

test("lessons and a room among friends are something to lose, and a puzzle that was only looked at is not", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/only-looked");
  const held = async () =>
    Object.entries((await ann.api("me")).body.holdings).filter(([, count]) => count);
  expect(await held()).toEqual([]);
  await ann.api("learn/pointing/first", { body: {} });
  await site.join("race/easy/lobby", ann.session);
  expect(await held()).toEqual([
    ["answers", 1],
    ["rooms", 1],
  ]);
});

test.each(["into", "from"])(
  "a member who was removed can't come back by merging %s a guest",
  async (way) => {
    const site = await startSite();
    const room = "race/easy/party";
    const [ann, troll, guest] = [
      await site.join(room),
      await site.join(room),
      await site.join(room),
    ];
    await guest.send({ type: "chat", text: "Only a guest" });
    const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
    site.skip(1);
    for (const each of [guest, troll]) await each.api(`${club}/members`, { body: {} });
    await ann.api(`${club}/members/${troll.id}`, { method: "DELETE" });
    await ann.send({ type: "remove", member: troll.id });

    await (way === "into" ? merge(troll, guest) : merge(guest, troll));
    expect((await guest.api(`${club}/members`, { body: {} })).body).toHaveProperty("error");
    expect((await ann.api(club)).body.members).toHaveLength(1);
    await expect(site.join(room, guest.session)).rejects.toMatchObject({ code: "removed" });
  },
);

test("an owner who has removed their own double keeps the club on merging with it", async () => {
  const site = await startSite();
  const [ann, phone] = [await site.join("solo/easy/x"), await site.join("solo/easy/x")];
  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  site.skip(1);
  await phone.api(`${club}/members`, { body: {} });
  await ann.api(`${club}/members/${phone.id}`, { method: "DELETE" });
  await merge(ann, phone);
  expect((await phone.api(club)).body).toMatchObject({
    role: "owner",
    members: [{ id: phone.id }],
  });
});
