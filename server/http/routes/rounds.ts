import { z } from "zod";
import { Problem } from "../../../lib/protocol/errors";
import { id, roomKey } from "../../../lib/protocol/fields";
import {
  type Challenge,
  challengeSchema,
  challengesSchema,
  reviewSchema,
} from "../../../lib/protocol/http";
import { recordingOf, review } from "../../rooms/review";
import { type Call, route, type Route } from "../route";

const round = z.object({
  room: roomKey,
  round: z.coerce.number().int().min(1).max(1_000_000).optional(),
});

async function challenge(challengeId: string, { site, session }: Call): Promise<Challenge> {
  const found = await site.store.challenges.find(challengeId, (await session())?.player.id);
  if (!found)
    throw new Problem("not-found", "There is no such challenge. Its maker may have deleted it.");
  return found;
}

export const ROUND_ROUTES: readonly Route[] = [
  route(
    {
      method: "GET",
      path: "/api/review",
      summary: "A finished round's replay and longest stalls",
      needsPlayer: true,
      input: round,
      output: reviewSchema,
    },
    async (input, { site, player, spend }) => {
      if (
        input.room.mode === "daily" &&
        site.calendar.resolve(input.room.name) === site.calendar.today()
      ) {
        throw new Problem("daily-open", "A daily's replay opens once its day is over.");
      }
      await spend("solves");
      return review(site.services, input.room, input.round, (await player()).id);
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/challenges",
      summary: "Make my finished solve a ghost for others to race",
      needsPlayer: true,
      input: round,
      output: challengeSchema,
    },
    async (input, call) => {
      const { services, store } = call.site;
      const maker = (await call.player()).id;
      const { source, recording } = await recordingOf(services, input.room, input.round, maker);
      return challenge(await store.challenges.create(maker, source, recording), call);
    },
  ),
  route(
    {
      method: "GET",
      path: "/api/challenges",
      summary: "My latest challenges",
      needsPlayer: true,
      input: z.object({}),
      output: challengesSchema,
    },
    async (_, { site, player }) => ({
      challenges: await site.store.challenges.of((await player()).id),
    }),
  ),
  route(
    {
      method: "GET",
      path: "/api/challenges/:id",
      summary: "A challenge, and how others did",
      input: z.object({ id }),
      output: challengeSchema,
    },
    (input, call) => challenge(input.id, call),
  ),
];
