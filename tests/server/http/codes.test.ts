import { expect, test } from "vitest";
import { randomRoomCode } from "@/lib/links/room-code";
import { seededRandom } from "@/lib/solver/random";
import { RATES } from "@/server/access/rate-limiter";
import type { Bot } from "../../support/bot";
import { DAY_MS, startSite } from "../../support/site";

const ROOM = "race/easy/рождество";
const codeOf = async (bot: Bot): Promise<string> =>
  (await bot.api("codes", { body: { room: bot.room } })).body.code;

test("a room has one code for everybody, which is read in any case and outlasts a restart", async () => {
  const site = await startSite();
  const bots = [await site.join(ROOM), await site.join(ROOM), await site.join("coop/easy/other")];
  const [code, same, other] = await Promise.all(bots.map(codeOf));
  expect(same).toBe(code);
  expect(other).not.toBe(code);
  await site.restart();
  for (const typed of [code, code.toLowerCase(), [...code].join(" ")])
    expect((await site.request(`/api/codes/${typed}`)).body).toEqual({ room: ROOM });
  const solo = await bots[0].api("codes", { body: { room: "solo/easy/mine" } });
  expect(solo.body.error.code).toBe("wrong-mode");
});

test("a code lapses after a day in which its room was idle, and not before", async () => {
  const site = await startSite();
  const ann = await site.join(ROOM);
  const code = await codeOf(ann);
  const status = async () => (await site.request(`/api/codes/${code}`)).status;
  site.skip(DAY_MS - 1000);
  await ann.send({ type: "chat", text: "Still here" });
  await site.leave(ann);
  site.skip(DAY_MS - 1000);
  expect(await status()).toBe(200);
  site.skip(2000);
  expect(await status()).toBe(404);
  expect(await site.prisma.roomCode.count()).toBe(0);
});

test("guessing is limited, and right codes don't count", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on" });
  const ann = await site.join(ROOM);
  const code = await codeOf(ann);
  const statusOf = async (typed: string) => (await ann.api(`codes/${typed}`)).status;
  for (let n = 0; n < RATES.guesses.points; n++)
    expect([await statusOf(code), await statusOf("BBBBB")]).toEqual([200, 404]);
  expect([await statusOf("BBBBB"), await statusOf(code)]).toEqual([429, 429]);
  const bob = await site.player();
  expect((await site.request(`/api/codes/${code}`, { token: bob.token })).status).toBe(200);
});

test("codes are five letters, with no vowels, lookalikes, doubles or rude words", () => {
  const random = seededRandom("codes");
  const codes = Array.from({ length: 20_000 }, () => randomRoomCode(random));
  const UNFIT = /[AEIOUY]|[DGLNPV]|(.)\1|FCK|SHT|SCK|TWT|WTF|BTCH/;
  expect(codes.filter((code) => !/^[A-Z]{5}$/.test(code) || UNFIT.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(19_000);
});

const follow = (url: string) => fetch(url, { redirect: "manual" });

test("a code's own address leads to its room, in any case or width, and keeps its query", async () => {
  const site = await startSite();
  const code = await codeOf(await site.join(ROOM));
  const wide = [...code].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const typed of [code, `${code.toLowerCase()}/`, `${code}.`, `\u200e${wide.join("")}`]) {
    const { status, headers } = await follow(`${site.url}/${typed}?screen`);
    expect([status, headers.get("location")]).toEqual([307, encodeURI(`/${ROOM}?screen`)]);
  }
  expect((await follow(`${site.url}/BBBBB`)).headers.get("location")).toBeNull();
});

test("guesses by address are limited too, and a class of newcomers has room for its typos", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on" });
  const code = await codeOf(await site.join(ROOM));
  const opens = async () => (await follow(`${site.url}/${code}`)).status === 307;
  for (let n = 1; n < RATES.allGuesses.points; n++) await follow(`${site.url}/BBBBB`);
  expect(await opens()).toBe(true);
  await follow(`${site.url}/BBBBB`);
  expect(await opens()).toBe(false);
});
