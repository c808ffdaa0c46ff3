import { Problem } from "@/lib/protocol/errors";
import type { Challenge } from "@/lib/protocol/http";
import { modeOf } from "@/lib/room/modes";
import { phrase } from "@/lib/words/words";
import { roomIdOf } from "../../log/room-log";
import { BARRED } from "../../operator/moderate-rooms";
import { noSuchChallenge } from "../../puzzles/dealer";
import { JsonText, type RequestContext, route, type Route } from "../route";

async function challenge(
  challengeId: string,
  { site, session }: RequestContext,
): Promise<Challenge> {
  const found = await site.store.reader.challenges.find(challengeId, (await session())?.player.id);
  if (!found) throw noSuchChallenge();
  return found;
}

export const ROUND_ROUTES: readonly Route[] = [
  route(
    "POST /api/quick-race",
    async ({ difficulty }, { site: { store, clock }, player, spend }) => {
      await spend("generations");
      const { id } = await player();
      if (await store.players.isBarred(id)) throw BARRED;
      return { room: await store.matchmaking.roomFor(id, difficulty, clock.now()) };
    },
  ),
  route("GET /api/review", async (input, context) => {
    const { daily, rooms, clock, store } = context.site;
    const key = daily.resolve(input.room);
    const { id } = await context.player();
    const viewer =
      (await store.reader.players.ids(id)).find((each) => each === input.as) ??
      (await store.reader.games.idIn(key, id, input.round));
    if (await daily.isInPlay(key))
      throw new Problem(
        "daily-open",
        phrase("A daily's replay opens once its leaderboard has closed."),
      );
    await context.spend("solves");
    const read = (): Promise<{ json: string; shows: string | null }> =>
      store.reader.reviews.of(key, input.round, viewer);
    const { json, shows } = await read().catch(async (error: unknown) => {
      // Computers stand still in an empty room, and may have finished long ago.
      if (!(error instanceof Problem && error.code === "not-finished" && modeOf(key).hasPlaces))
        throw error;
      await rooms.open(key, viewer).fastForward();
      return read();
    });
    // Replaying somebody else's solve is watching the puzzle solved.
    if (shows !== null) await store.seenPuzzles.markShown(viewer, shows, clock.now());
    return new JsonText([json]);
  }),
  route("GET /api/results", async ({ room }, { site: { store }, player, spend }) => {
    const viewer = await store.reader.games.idIn(room, (await player()).id);
    if (!modeOf(room).hasPlaces)
      throw new Problem("wrong-mode", phrase("Only a race has results."));
    await spend("solves");
    return store.reader.reviews.results(room, viewer);
  }),
  route("GET /api/pupils", async ({ room }, { site: { store, clock }, player }) => {
    const viewer = await store.reader.games.idIn(room, (await player()).id);
    return store.reader.pupils.of(room, viewer, clock.now());
  }),
  route("POST /api/challenges", async (input, context) => {
    const { store } = context.site;
    const maker = await store.reader.games.idIn(
      input.room,
      (await context.player()).id,
      input.round,
    );
    if (!modeOf(input.room).canChallenge)
      throw new Problem(
        "wrong-mode",
        phrase("A challenge is made from a game played alone, or a race."),
      );
    await context.spend("solves");
    const { round, recording } = await store.reader.reviews.recording(
      input.room,
      input.round,
      maker,
    );
    return challenge(
      await store.challenges.create(maker, roomIdOf(input.room, maker), round, recording),
      context,
    );
  }),
  route("GET /api/challenges", async (_, { site, player }) => ({
    challenges: await site.store.reader.challenges.of((await player()).id),
  })),
  route("GET /api/challenges/:id", (input, context) => challenge(input.id, context)),
];
