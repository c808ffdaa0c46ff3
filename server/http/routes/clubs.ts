import { formatKey, privateKey } from "@/lib/links/key";
import { randomKey } from "@/lib/links/random-names";
import { pastWeeks, placeIn } from "../../clubs/club-leaderboard";
import { changeClub, joinClub, leaveClub, requireMembership } from "../../clubs/membership";
import { clubTopic } from "../../daily/leaderboard-changes";
import { removeFromRoom } from "../../players/remove-from-room";
import { route, type Route } from "../route";

export const CLUB_ROUTES: readonly Route[] = [
  route("GET /api/clubs", async ({ difficulty, date }, { site, player }) => {
    const { id: me } = await player();
    const clubs = await site.store.reader.clubs.of(me);
    if (difficulty === undefined) return { clubs };
    const daily = { difficulty, date: site.calendar.resolve(date) };
    const placed = [];
    for (const club of clubs)
      placed.push({ ...club, standing: placeIn(await site.leaderboards.club(club.id, me, daily)) });
    return { clubs: placed };
  }),
  route("POST /api/clubs", async (input, { site, player, spend }) => {
    const founder = (await player()).id;
    await spend("exportsAndClubs");
    return { id: await site.store.clubs.create(founder, input.name), name: input.name };
  }),
  route("GET /api/clubs/:id", async (input, { site, player }) =>
    site.leaderboards.club(input.id, (await player()).id, {
      difficulty: input.difficulty,
      date: site.calendar.resolve(input.date),
    }),
  ),
  route("POST /api/clubs/:id", async ({ id, ...changes }, { site, player }) => {
    await changeClub(site.store.clubs, id, changes, (await player()).id);
    site.leaderboardChanges.markChanged(clubTopic(id));
    return {};
  }),
  route(
    "GET /api/clubs/:id/weeks",
    async ({ id, before }, { site: { store, calendar }, player, spend }) => {
      const { clubs } = store.reader;
      const club = await requireMembership(clubs, id, (await player()).id);
      await spend("solves");
      const since = calendar.dayAt((await clubs.createdAt(id)) ?? calendar.now());
      return pastWeeks(clubs, id, club, { before: calendar.resolve(before), since });
    },
  ),
  route("POST /api/clubs/:id/race", async ({ id, difficulty }, { site, player }) => {
    await requireMembership(site.store.reader.clubs, id, (await player()).id);
    const room = await site.store.clubs.openRace(
      id,
      formatKey(privateKey(randomKey("race", difficulty))),
    );
    site.leaderboardChanges.markChanged(clubTopic(id));
    return { room };
  }),
  route("POST /api/clubs/:id/grid", async ({ id, difficulty }, { site, player }) => {
    await requireMembership(site.store.reader.clubs, id, (await player()).id);
    const key = formatKey(privateKey(randomKey("coop", difficulty)));
    return { room: await site.store.clubs.openGrid(id, key) };
  }),
  route("POST /api/clubs/:id/members", async (input, { site, player }) => {
    await joinClub(site.store.clubs, input.id, (await player()).id);
    site.leaderboardChanges.markChanged(clubTopic(input.id));
    return {};
  }),
  route("DELETE /api/clubs/:id/members/:member", async (input, { site, player }) => {
    const { id: asker } = await player();
    await leaveClub(site.store.clubs, input.id, input.member, asker);
    const grid = (await site.store.clubs.find(input.id))?.grid;
    if (grid && asker !== input.member)
      await removeFromRoom(site.store, site.rooms, grid, input.member);
    site.leaderboardChanges.markChanged(clubTopic(input.id));
    return {};
  }),
];
