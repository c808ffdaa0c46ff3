import type { Difficulty } from "../../sudoku/difficulty";
import type { EventBody } from "../events";
import { isFinal, type Member, type Options, type Room, stageOf } from "../room";
import { isCompetitionOver } from "./champion";
import { areTeammates, participantsOf } from "./places";
import { byStanding, roundLengthOf, totalMsOf } from "./running-score";

export const newCompetition = (firstRound: number): EventBody[] => [
  { type: "match", scores: true },
  { type: "competition", firstRound, lengthMs: 0, totals: {} },
];

/** What a rematch does to a competition: it adds this round's times, or after the last begins a new one. */
export function advanceCompetition(room: Room): EventBody[] {
  if (isCompetitionOver(room)) return newCompetition(room.round + 1);
  const { firstRound, lengthMs, totals } = room.competition;
  const racers = participantsOf(room);
  const entrants = room.members.filter((member) => member.id in totals || racers.includes(member));
  return [
    {
      type: "competition",
      firstRound,
      lengthMs: lengthMs + roundLengthOf(room),
      totals: Object.fromEntries(entrants.map((member) => [member.id, totalMsOf(room, member)])),
    },
  ];
}

export const scheduledFor = (
  { rounds, schedule }: Options,
  stage: number,
): Difficulty | undefined =>
  rounds === null ? undefined : schedule.at(Math.min(stage - 1, rounds));

export const nextScheduled = (room: Room): Difficulty | undefined =>
  scheduledFor(room.options, isCompetitionOver(room) ? 1 : stageOf(room) + 1);

export const isUnderWay = (room: Room): boolean =>
  room.options.rounds !== null && (stageOf(room) > 1 || room.startsAt !== null);

export const isFinalsLobby = (room: Room): boolean => isFinal(room) && room.startsAt === null;

/** The best of those who are there to play, with their teams. So one who has left gives their place to the next. */
export function finalistsAmong(room: Room, willing: readonly Member[]): Member[] {
  const best = willing
    .filter(({ id }) => id in room.competition.totals)
    .sort(byStanding(room))
    .filter((member, index, all) => all.findIndex((each) => areTeammates(each, member)) === index)
    .slice(0, room.options.finalists ?? 0);
  return willing.filter((member) => best.some((each) => areTeammates(each, member)));
}
