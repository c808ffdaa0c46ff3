import { formatTime } from "@/lib/basics/time";
import { championOf, isCompetitionOver } from "@/lib/room/race/champion";
import { onePerTeam } from "@/lib/room/race/places";
import { digitsToFind, hasMadeProgress, sharesPlace, standingsOf } from "@/lib/room/race/standings";
import { stageOf, type Member, type Room } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { formatOrdinal } from "@/lib/words/format";
import { list, t } from "@/lib/words/words";
import { isolateBidi } from "../../_ui/name";
import { entrantOf, isMine } from "./entrants";

/** A wider gap is nothing to lead with. */
const CLOSE_MS = 30_000;

function gapBetween(first: Member, second: Member): string | null {
  if (!first.finish || !second.finish || second.tally !== null) return null;
  const ms = second.finish.at - first.finish.at;
  if (ms < 0) return null;
  if (ms < 1000) return t("less than a second");
  return ms < 100_000
    ? t("{count, plural, one {# second} other {# seconds}}", { count: Math.floor(ms / 1000) })
    : formatTime(ms);
}

/** For somebody who didn't race. */
export function roundHeadline(visible: VisibleRoom): string {
  const winners = onePerTeam(visible.room.members).filter(
    (member) => member.place === 1 && hasMadeProgress(member),
  );
  if (winners.length === 0)
    return visible.room.endedAt === null ? t("The race is on") : t("The round is over");
  if (winners.length > 3) return t("A dead heat");
  return t("{count, plural, one {{names} won!} other {{names} won!}}", {
    // A team's name is a plural.
    count: winners[0].team === undefined ? winners.length : 2,
    names: list(winners.map((each) => isolateBidi(entrantOf(visible, each).name))),
  });
}

/** What went well: a place on the podium, or else the solve, or else the digits found. */
export function myHeadline(visible: VisibleRoom): string {
  const standings = standingsOf(visible);
  const me = standings.find((each) => isMine(visible, each));
  if (!me?.place || !hasMadeProgress(me)) return roundHeadline(visible);
  if (me.tally !== null) {
    if (me.finish) return t("You solved it in the end!");
    if (me.place > 3)
      return t("You found {count, plural, one {# digit} other {# digits}}", { count: me.tally });
    const isShared = sharesPlace(me, standings);
    const values = {
      place: formatOrdinal(me.place),
      count: me.tally,
      total: digitsToFind(visible, me) ?? 0,
    };
    if (isShared) return t("Joint {place}, with {count} of {total}", values);
    return me.place === 1 && standings.length > 1
      ? t("You won, with {count} of {total}", values)
      : t("{place}, with {count} of {total}", values);
  }
  if (standings.length === 1 || me.place > 3) return t("Solved!");
  const [first, second] = standings;
  const gap = gapBetween(first, me === first ? second : me);
  const isClose = Number(me.finish?.at) - Number(first.finish?.at) < CLOSE_MS;
  if (me === first) return gap ? t("You won, by {gap}!", { gap }) : t("You won!");
  return gap && isClose
    ? t("So close! {place}, {gap} behind", { place: formatOrdinal(me.place), gap })
    : t("You came {place}!", { place: formatOrdinal(me.place) });
}

export function nextRoundLabel(room: Room): string {
  if (isCompetitionOver(room)) return t("New competition");
  if (stageOf(room) >= (room.options.rounds ?? Infinity)) return t("On to the final");
  return championOf(room) ? t("New match") : t("Next round");
}
