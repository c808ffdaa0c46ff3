import type { Instant } from "../../basics/time";
import { accept, type DealRequest, type Refusal, refuse, type RoundDecision } from "../decision";
import type { EventBody } from "../events";
import { modeOf } from "../modes";
import { newCompetition, scheduledFor } from "../race/competition";
import { dealTeams, hasFixedTeam } from "../race/teams";
import { type Options, type Room, stageOf } from "../room";
import type { Paces } from "../time/pace";
import { nextPlayers } from "./seating";

const FOR_RACES = [
  "limitMs",
  "matchWins",
  "latecomers",
  "rounds",
  "finalists",
  "teams",
  "gentle",
  "autoLevel",
  "supervised",
] as const;
/** They decide who sees which board, and what a round counts for. */
const FOR_THE_LOBBY = ["rounds", "finalists", "teams", "supervised"] as const;
const OFF_IN_A_COMPETITION = {
  hints: false,
  matchWins: null,
  autoLevel: false,
  supervised: false,
  gentle: false,
} as const;

function whyNot(room: Room, asked: Partial<Options>, options: Options): Refusal | null {
  const isChanged = (name: keyof Options): boolean => options[name] !== room.options[name];
  if (FOR_RACES.some((name) => asked[name]) && !modeOf(room).hasPlaces) return "wrong-mode";
  if (FOR_THE_LOBBY.some(isChanged) && room.startsAt !== null) return "not-in-lobby";
  if (options.rounds === null) return null;
  if (Object.keys(OFF_IN_A_COMPETITION).some((name) => asked[name as keyof Options]))
    return "in-competition";
  if (room.options.rounds === null) return null;
  if (options.rounds < stageOf(room) && options.finalists === null) return "rounds-played";
  return isChanged("teams") && room.members.some((each) => hasFixedTeam(room, each))
    ? "teams-fixed"
    : null;
}

const withoutHandicaps = ({ members }: Room): EventBody[] =>
  members.flatMap(({ id: member, share, headStartMs }): EventBody[] => [
    ...(share < 1 ? [{ type: "handicap", member, share: 1 } as const] : []),
    ...(headStartMs > 0 ? [{ type: "head-start", member, ms: 0 } as const] : []),
  ]);

/** A lobby's puzzle follows a change to its place in the schedule. */
function redeal(room: Room, options: Options): DealRequest[] {
  const stage = room.options.rounds === null ? 1 : stageOf(room);
  const difficulty = scheduledFor(options, stage);
  const isChanged =
    difficulty !== scheduledFor(room.options, stage) && difficulty !== room.difficulty;
  return difficulty && isChanged && room.startsAt === null
    ? [{ type: "deal", round: room.round, difficulty }]
    : [];
}

export function changeOptions(
  room: Room,
  asked: Partial<Options>,
  now: Instant,
  paces: Paces,
): RoundDecision {
  const before = room.options;
  const names = Object.keys(before) as (keyof Options)[];
  const changes = names.flatMap((name) =>
    asked[name] === undefined ? [] : [[name, asked[name]] as const],
  );
  const wanted: Options = { ...before, ...Object.fromEntries(changes) };
  const options = wanted.rounds === null ? wanted : { ...wanted, ...OFF_IN_A_COMPETITION };
  const refusal = whyNot(room, asked, options);
  if (refusal) return refuse(refusal);

  const turnsOn = (name: keyof Options): boolean => before[name] === null && options[name] !== null;
  return accept<EventBody | DealRequest>(
    { type: "options", options },
    ...(turnsOn("matchWins") ? [{ type: "match" } as const] : []),
    ...(turnsOn("rounds") ? newCompetition(room.round) : []),
    ...(turnsOn("rounds") || turnsOn("teams") ? withoutHandicaps(room) : []),
    ...(options.teams === before.teams
      ? []
      : [dealTeams(room, options.teams, nextPlayers(room, now), paces)]),
    ...redeal(room, options),
  );
}
