import { setTimeout } from "node:timers/promises";
import type { Session } from "../../lib/protocol/http";
import type { LeaderboardSubscription } from "../../lib/protocol/socket";
import { LIMITS } from "../../lib/room/limits";
import { createStore } from "../../server/store/store";
import { BareClient } from "../../tests/support/bot";
import type { ServerProcess } from "../../tests/support/server-process";
import { Wire } from "../realtime/wire";
import { type Figures, type Scenario, stock, upTo } from "./scenario";

const FINISHES = 20;

/** So many players in one club, or as many as it takes; all but the first few have a time today. */
const stockPlayers = (
  server: ServerProcess,
  count: number,
): Promise<{ sessions: Session[]; club: string }> =>
  stock(server, async (database) => {
    const { players, clubs } = createStore(database);
    const sessions: Session[] = [];
    for (const n of upTo(count)) sessions.push(await players.create(`Player ${n}`));
    const club = await clubs.create(sessions[0].player.id, "Club");
    for (const { player } of sessions.slice(0, LIMITS.clubMembers))
      await clubs.addMember(club, player.id, LIMITS.clubMembers);
    const daily = {
      date: new Date().toISOString().slice(0, 10),
      difficulty: "easy",
      status: "ranked",
    };
    await database.prisma.result.createMany({
      data: sessions
        .slice(FINISHES)
        .map(({ player }, n) => ({ ...daily, playerId: player.id, timeMs: 100_000 + 97 * n })),
    });
    return { sessions, club };
  });

/** `timesIn` reads from a page's message how many have a time. */
async function follow(
  server: ServerProcess,
  sessions: readonly Session[],
  {
    pages,
    shows,
    timesIn,
  }: { pages: number; shows: LeaderboardSubscription; timesIn: (frame: string) => number },
): Promise<() => Promise<Figures>> {
  const finishers: BareClient[] = [];
  for (const session of sessions.slice(0, FINISHES))
    finishers.push(await BareClient.join(server.url, "daily/easy/today", session));
  await Promise.all(finishers.map((bot) => bot.send({ type: "start" })));
  await server.skip(90_000);

  const finishedAt: number[] = [];
  const shown = new Array<number>(pages).fill(0);
  let longestMs = 0;
  const opening = upTo(pages).map(async (page) => {
    const hello = `40/leaderboard,${JSON.stringify({ shows })}`;
    const wire = new Wire(server.url, "difficulty=easy&date=today", hello, {
      cookie: `seedoku_token=${sessions[page].token}`,
    });
    await wire.next('["changed"');
    wire.onFrame = (frame) => {
      const finishes = timesIn(frame) - (sessions.length - FINISHES);
      if (finishes <= shown[page]) return;
      longestMs = Math.max(longestMs, performance.now() - (finishedAt.at(shown[page]) ?? Infinity));
      shown[page] = finishes;
    };
  });
  await Promise.all(opening);

  return async () => {
    for (const bot of finishers) {
      await Promise.all([
        setTimeout(1000),
        bot.fill().then(() => finishedAt.push(performance.now())),
      ]);
    }
    for (let waits = 0; waits < 100 && shown.some((count) => count < FINISHES); waits++)
      await setTimeout(100);
    return {
      "pages up to date": shown.filter((count) => count === FINISHES).length,
      "longest behind, s": (longestMs / 1000).toFixed(1),
    };
  };
}

export const leaderboards: Scenario = async (server) =>
  follow(server, (await stockPlayers(server, 2000)).sessions, {
    pages: 2000,
    shows: { offset: 0, limit: 20 },
    timesIn: (frame) => Number(/"total":(\d+)/.exec(frame)?.[1]),
  });

export const clubPages: Scenario = async (server) => {
  const { sessions, club } = await stockPlayers(server, LIMITS.clubMembers);
  return follow(server, sessions, {
    pages: 100,
    shows: { club },
    timesIn: (frame) => frame.match(/"todayMs":\d/g)?.length ?? 0,
  });
};
