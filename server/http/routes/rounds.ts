import { Problem } from "../../../lib/protocol/errors";
import type { Challenge } from "../../../lib/protocol/http";
import { rulesOf } from "../../../lib/room/modes";
import { FORGOTTEN_NAME } from "../../../lib/room/visible-room";
import { noSuchChallenge } from "../../rooms/dealer";
import { roomIdOf } from "../../rooms/log";
import { pastRound } from "../../rooms/past-round";
import { puzzleIdOf, puzzleOf } from "../../rooms/referee";
import { recordingOf, review } from "../../rooms/review";
import { type Call, route, type Route } from "../route";

async function challenge(challengeId: string, { site, session }: Call): Promise<Challenge> {
  const found = await site.store.challenges.find(challengeId, (await session())?.player.id);
  if (!found) throw noSuchChallenge();
  return found;
}

export const ROUND_ROUTES: readonly Route[] = [
  route("GET /api/review", async (input, call) => {
    const { daily, services, store } = call.site;
    const [key, viewer] = [daily.resolve(input.room), (await call.player()).id];
    if (await daily.isOpen(key))
      throw new Problem("daily-open", "A daily's replay opens once its leaderboard has closed.");
    await call.spend("solves");
    const past = await pastRound(store.log, key, input.round, viewer);
    const reviewed = await review(services, key, past);
    // Replaying somebody else's solve is watching the puzzle solved.
    const solvers = past.participants
      .filter(({ timeMs }) => timeMs !== null)
      .map((each) => each.id);
    if (solvers.length > 0 && !solvers.includes(viewer))
      await store.experience.noteShown(
        viewer,
        puzzleIdOf(puzzleOf(past.deal.givens)),
        services.now(),
      );
    if (!past.ghost) return reviewed;
    const { name = FORGOTTEN_NAME, helped = false } =
      (await store.challenges.find(key.name, viewer)) ?? {};
    return { ...reviewed, ghost: { ...past.ghost, name, helped } };
  }),
  route("POST /api/challenges", async (input, call) => {
    const { store } = call.site;
    const maker = (await call.player()).id;
    if (!rulesOf(input.room).canChallenge)
      throw new Problem("wrong-mode", "A challenge is made from a solo game or a race.");
    const past = await pastRound(store.log, input.room, input.round, maker);
    const recording = recordingOf(past, maker);
    return challenge(
      await store.challenges.create(maker, roomIdOf(input.room, maker), past.round, recording),
      call,
    );
  }),
  route("GET /api/challenges", async (_, { site, player }) => ({
    challenges: await site.store.challenges.of((await player()).id),
  })),
  route("GET /api/challenges/:id", (input, call) => challenge(input.id, call)),
];
