import { Problem } from "@/lib/protocol/errors";
import type { RoomResults } from "@/lib/protocol/http";
import { apply } from "@/lib/room/apply";
import { type RoomEvent, timeOf } from "@/lib/room/events";
import type { Mode } from "@/lib/room/modes";
import { championOf } from "@/lib/room/race/champion";
import { lowestShown, seesOnlyLeaders } from "@/lib/room/race/high-places";
import { areTeammates, onePerTeam, participantsOf } from "@/lib/room/race/places";
import { runningScore, totalMsOf } from "@/lib/room/race/running-score";
import {
  boardOf,
  givensFor,
  isFinal,
  memberOf,
  type Member,
  type PlayerId,
  type Room,
} from "@/lib/room/room";
import { countEmpty, countFilled } from "@/lib/sudoku/grid";
import { numberDuplicates } from "@/lib/words/text";
import { phrase } from "@/lib/words/words";
import { mistakesOn } from "../engine/referee";
import { roundStates } from "../log/round-states";
import { displayProfile, type ProfileLookup } from "../names/display-profile";

/** Leaves each board as it was at its round's end. */
const applyScored = (room: Room, event: RoomEvent): Room =>
  event.type === "move" && timeOf(event) >= (room.endedAt ?? Infinity) ? room : apply(room, event);

function rowOf(room: Room, member: Member, name: string): RoomResults["rows"][number] {
  const { id, place, finish, tally, gaveUp, share, headStartMs, helped, points, wins, score } =
    member;
  const board = boardOf(room, id);
  const wrong = mistakesOn(room, board).length;
  return {
    round: room.round,
    difficulty: room.difficulty,
    final: isFinal(room) || undefined,
    name,
    team: member.team,
    place,
    timeMs: tally === null ? (finish?.timeMs ?? null) : null,
    right: countFilled(board.entry) - wrong,
    wrong,
    toFind: countEmpty(givensFor(room, id)),
    gaveUp,
    share,
    headStartMs,
    helped,
    points,
    wins,
    score,
  };
}

/** A competition, as its latest round left it. */
function competitionOf(
  room: Room,
  nameOf: (id: PlayerId) => string | undefined,
): RoomResults["competitions"][number] {
  const champion = championOf(room);
  return {
    firstRound: room.competition.firstRound,
    lastRound: room.round,
    standings: runningScore(room).map(({ member, rank }) => ({
      rank,
      champion: member === champion || undefined,
      team: member.team,
      names: room.members.flatMap((each) => (areTeammates(each, member) && nameOf(each.id)) || []),
      score: member.score,
      totalMs: totalMsOf(room, member),
    })),
  };
}

/** A row for each player of each round that is over, for a member of the room. */
export async function raceResults(
  profilesOf: ProfileLookup,
  mode: Mode,
  log: readonly RoomEvent[],
  viewer: PlayerId,
): Promise<RoomResults> {
  const scored = log.filter((event) => event.type !== "late" || event.gains);
  const states = [...roundStates(mode, scored, applyScored).values()];
  const present = states.at(-1);
  const role = states.map((room) => memberOf(room, viewer)?.role).findLast(Boolean);
  if (!present || (role ?? "removed") === "removed")
    throw new Problem(
      "forbidden",
      phrase("Only those who were in a room can look back on its rounds."),
    );

  const gentleStarts = log.flatMap((event) =>
    event.type === "start" && event.gentle ? event.startsAt : [],
  );
  const hidesLast = ({ startsAt }: Room): boolean =>
    seesOnlyLeaders(
      present,
      viewer,
      gentleStarts.some((time) => time === startsAt),
    );
  const rounds = states.filter(({ endedAt }) => endedAt !== null);
  const ids = [...new Set(rounds.flatMap(participantsOf).map(({ id }) => id))];
  const names = await profilesOf(ids);
  const labels = numberDuplicates(ids.map((id) => displayProfile(present, id, names.get(id)).name));
  const nameOf = (id: PlayerId): string => labels[ids.indexOf(id)];
  const LAST = Number.MAX_SAFE_INTEGER;
  function rowsOf(room: Room): RoomResults["rows"] {
    const field = participantsOf(room).sort((a, b) => (a.place ?? LAST) - (b.place ?? LAST));
    const lowest = hidesLast(room)
      ? lowestShown(onePerTeam(field).map(({ place }) => place))
      : LAST;
    return field.flatMap((member) => {
      const row = rowOf(room, member, nameOf(member.id));
      if ((member.place ?? LAST) <= lowest) return row;
      return member.id === viewer ? { ...row, place: null } : [];
    });
  }
  const latest = new Map(
    rounds
      .filter(({ options }) => options.rounds !== null)
      .map((room) => [room.competition.firstRound, room]),
  );
  return {
    rows: rounds.flatMap(rowsOf),
    competitions: [...latest.values()].map((room) => competitionOf(room, nameOf)),
  };
}
