import type { RoomKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Review } from "@/lib/protocol/http";
import type { Profile } from "@/lib/room/avatars";
import { REFUSALS } from "@/lib/room/decision";
import { isComputer } from "@/lib/room/race/computers";
import { lowestShown } from "@/lib/room/race/high-places";
import type { PlayerId, Recording } from "@/lib/room/room";
import {
  ghostOf,
  gridAt,
  longestStalls,
  type ReviewedStall,
  type TimedEntry,
} from "@/lib/room/view/replay";
import { hint } from "@/lib/solver/explain";
import { toLine } from "@/lib/sudoku/grid";
import { CLASSIC } from "@/lib/sudoku/rules";
import { phrase } from "@/lib/words/words";
import { puzzleOf } from "../engine/referee";
import { displayProfile, type ProfileLookup } from "../names/display-profile";
import type { Participant, PastRound } from "./past-round";

const STALLS_SHOWN = 3;
/** Several times what a master puzzle takes. */
const NOTES_REPLAYED = 5000;

export function boardOfRound(
  { deal, endMs }: PastRound,
  { startMs, timeMs, gaveUpMs, handicap }: Participant,
  strokes: readonly TimedEntry[],
): Omit<Review["boards"][number], "owner" | "notes"> {
  const givens = handicap?.givens ?? deal.givens;
  // Whoever didn't finish was still stuck when they stopped.
  const stopMs = (timeMs === null ? (gaveUpMs ?? endMs) : strokes.at(-1)?.ms) ?? startMs;
  const stalls: ReviewedStall[] = [];
  for (const stall of longestStalls(strokes, startMs, stopMs, STALLS_SHOWN)) {
    const { mistakes, steps } = hint(puzzleOf(deal), gridAt(givens, strokes, stall.fromMs));
    stalls.push({ ...stall, mistakes, step: steps.at(0) ?? null });
  }
  return { givens: handicap && toLine(givens), strokes, stalls };
}

const playerOfRound = (player: Participant, profile: Profile): Review["players"][number] => ({
  id: player.id,
  ...profile,
  seat: player.seat,
  team: player.team,
  share: player.handicap?.share,
  late: player.isLate || undefined,
  computer: isComputer(player.id) || undefined,
  timeMs: player.timeMs,
  headStartMs: player.headStartMs,
  place: player.place,
  digits: player.tally === undefined ? undefined : Math.max(0, player.tally),
  helped: player.helped,
  gaveUp: player.gaveUpMs !== null,
  offline: player.offline,
});

/** The leaders, and the viewer's own team with no place unless it is among them. */
function leadersAndOwn(participants: readonly Participant[], viewer: PlayerId): Participant[] {
  const teams = [...new Map(participants.map((each) => [each.board, each])).values()];
  const lowest = lowestShown(teams.map(({ place }) => place));
  const own = participants.find(({ id }) => id === viewer)?.board;
  return participants.flatMap((each) => {
    if ((each.place ?? Infinity) <= lowest) return each;
    return each.board === own ? { ...each, place: null } : [];
  });
}

/** It holds everyone's digits, so the round must be over. The caller adds any ghost. */
export async function buildReview(
  profilesOf: ProfileLookup,
  key: RoomKey,
  past: PastRound,
  viewer: PlayerId,
): Promise<Review> {
  const { round, deal, ghost, strokes } = past;
  const participants = past.hidesLast
    ? leadersAndOwn(past.participants, viewer)
    : past.participants;
  if (past.endMs === null) throw new Problem("not-finished", REFUSALS["not-finished"]);
  const boards: Review["boards"][number][] = [];
  const playersByBoard = new Map(participants.map((each) => [each.board, each]));
  for (const [owner, player] of playersByBoard) {
    const writers = participants.flatMap(({ id, board }) => (board === owner ? id : []));
    const own = strokes.filter(({ member }) => writers.includes(member));
    const notes = past.notes
      .filter(({ member }) => writers.includes(member))
      .slice(0, NOTES_REPLAYED);
    boards.push({
      owner,
      ...boardOfRound(past, player, own),
      notes: notes.map(({ note }) => note),
    });
  }
  const profiles = await profilesOf(participants.map(({ id }) => id));
  const room = { nicknames: past.nicknames, mode: key.mode };
  const profileOf = (id: PlayerId): Profile => displayProfile(room, id, profiles.get(id));
  const stops = [
    ...boards.map((board) => board.strokes.at(-1)?.ms),
    ...participants.map(({ gaveUpMs }) => gaveUpMs),
    ghost?.timeMs,
  ];
  return {
    round,
    final: past.isFinal || undefined,
    seed: deal.seed,
    difficulty: deal.difficulty,
    givens: toLine(deal.givens),
    rules: deal.rules ?? CLASSIC,
    durationMs: Math.max(...stops.map((ms) => ms ?? 0)),
    players: participants.map((each) => playerOfRound(each, profileOf(each.id))),
    boards,
  };
}

/** A player's own finished solve, without its digits, for others to race. */
export function recordingOf(
  { deal, strokes, participants }: PastRound,
  player: PlayerId,
): Recording {
  const {
    startMs = 0,
    timeMs = null,
    handicap,
    team,
  } = participants.find(({ id }) => id === player) ?? {};
  if (timeMs === null) throw new Problem("not-finished", phrase("Finish the puzzle first."));
  if (handicap)
    throw new Problem("wrong-mode", phrase("A solve with a handicap can't be a challenge."));
  if (team !== undefined)
    throw new Problem(
      "wrong-mode",
      phrase("A challenge is made from a game played alone, or a race."),
    );
  const own = strokes.filter(({ member }) => member === player);
  return { ...deal, ghost: ghostOf(own, startMs, timeMs) };
}
