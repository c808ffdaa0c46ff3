import type { RoomKey } from "@/lib/links/key";
import type { RoomResults } from "@/lib/protocol/http";
import type { PlayerId, Recording } from "@/lib/room/room";
import { DELETED_NAME } from "@/lib/room/view/visible-room";
import { puzzleIdOf, puzzleOf } from "../../engine/referee";
import { roomIdOf } from "../../log/room-log";
import { loadPastRound } from "../../review/past-round";
import { raceResults } from "../../review/race-results";
import { buildReview, recordingOf } from "../../review/review";
import type { Challenges } from "../games/challenges";
import type { EventLogs } from "../log/event-logs";
import type { Players } from "../players/players";

/** Looks back on rounds. A long one takes a second to read, so this is for the reader's thread. */
export class Reviews {
  constructor(
    private readonly events: EventLogs,
    private readonly players: Players,
    private readonly challenges: Challenges,
  ) {}

  /** A round's review as JSON; and its puzzle's id, if the viewer is being shown somebody else's solve of it. */
  async of(
    key: RoomKey,
    round: number | undefined,
    viewer: PlayerId,
  ): Promise<{ json: string; shows: string | null }> {
    const past = await loadPastRound(this.events, key, round, viewer);
    const reviewed = await buildReview(this.players.profilesOf, key, past, viewer);
    const {
      name = DELETED_NAME,
      avatar,
      helped = false,
    } = (past.ghost && (await this.challenges.find(key.name, viewer))) ?? {};
    const solvers = past.participants.filter(({ timeMs }) => timeMs !== null).map(({ id }) => id);
    const isOthersSolve = solvers.length > 0 && !solvers.includes(viewer);
    return {
      json: JSON.stringify({
        ...reviewed,
        ghost: past.ghost && { ...past.ghost, name, avatar, helped },
      }),
      shows: isOthersSolve ? puzzleIdOf(puzzleOf(past.deal)) : null,
    };
  }

  async results(key: RoomKey, viewer: PlayerId): Promise<RoomResults> {
    const log = await this.events.all(roomIdOf(key, viewer));
    return raceResults(this.players.profilesOf, key.mode, log, viewer);
  }

  async recording(
    key: RoomKey,
    round: number | undefined,
    player: PlayerId,
  ): Promise<{ round: number; recording: Recording }> {
    const past = await loadPastRound(this.events, key, round, player);
    return { round: past.round, recording: recordingOf(past, player) };
  }
}
