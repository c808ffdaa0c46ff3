import { formatList, formatOrdinal, pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { championOf } from "@/lib/room/race/places";
import { digitsToFind, hasMadeProgress, sharesPlace, standingsOf } from "@/lib/room/race/standings";
import type { Member, Room } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { isolateBidi } from "../../_ui/name";

/** A wider gap is nothing to lead with. */
const CLOSE_MS = 30_000;

function gapBetween(first: Member, second: Member): string | null {
  if (!first.finish || !second.finish || second.tally !== null) return null;
  const ms = second.finish.at - first.finish.at;
  if (ms < 0) return null;
  if (ms < 1000) return "less than a second";
  return ms < 100_000 ? pluralise(Math.floor(ms / 1000), "second") : formatTime(ms);
}

/** For somebody who didn't race. */
export function roundHeadline(visible: VisibleRoom): string {
  const winners = visible.room.members.filter(
    (member) => member.place === 1 && hasMadeProgress(member),
  );
  if (winners.length === 0)
    return visible.room.endedAt === null ? "The race is on" : "The round is over";
  if (winners.length > 3) return "A dead heat";
  return `${formatList(winners.map(({ id }) => isolateBidi(labelOf(visible, id))))} won!`;
}

/** What went well: a place on the podium, or else the solve, or else the digits found. */
export function myHeadline(visible: VisibleRoom): string {
  const standings = standingsOf(visible);
  const me = standings.find(({ id }) => id === visible.me);
  if (!me?.place || !hasMadeProgress(me)) return roundHeadline(visible);
  if (me.tally !== null) {
    if (me.finish) return "You solved it in the end!";
    if (me.place > 3) return `You found ${pluralise(me.tally, "digit")}`;
    const isShared = sharesPlace(me, standings);
    const place = `${isShared ? "Joint " : ""}${formatOrdinal(me.place)}`;
    const hasWon = me.place === 1 && !isShared && standings.length > 1;
    return `${hasWon ? "You won" : place}, with ${me.tally} of ${String(digitsToFind(visible, me))}`;
  }
  if (standings.length === 1 || me.place > 3) return "Solved!";
  const [first, second] = standings;
  const gap = gapBetween(first, me === first ? second : me);
  const isClose = Number(me.finish?.at) - Number(first.finish?.at) < CLOSE_MS;
  if (me === first) return gap ? `You won, by ${gap}!` : "You won!";
  return gap && isClose
    ? `${formatOrdinal(me.place)}, just ${gap} behind!`
    : `You came ${formatOrdinal(me.place)}!`;
}

export const nextRoundLabel = (room: Room): string =>
  championOf(room) ? "New match" : "Next round";
