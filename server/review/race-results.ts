import { Problem } from "@/lib/protocol/errors";
import type { RoomResults } from "@/lib/protocol/http";
import { apply } from "@/lib/room/apply";
import { type RoomEvent, timeOf } from "@/lib/room/events";
import type { Mode } from "@/lib/room/modes";
import { participantsOf } from "@/lib/room/race/places";
import {
  boardOf,
  givensFor,
  type Member,
  memberOf,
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
    name,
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

  const rounds = states.filter(({ endedAt }) => endedAt !== null);
  const ids = [...new Set(rounds.flatMap(participantsOf).map(({ id }) => id))];
  const names = await profilesOf(ids);
  const labels = numberDuplicates(ids.map((id) => displayProfile(present, id, names.get(id)).name));
  const LAST = Number.MAX_SAFE_INTEGER;
  return {
    rows: rounds.flatMap((room) =>
      participantsOf(room)
        .sort((a, b) => (a.place ?? LAST) - (b.place ?? LAST))
        .map((member) => rowOf(room, member, labels[ids.indexOf(member.id)])),
    ),
  };
}
