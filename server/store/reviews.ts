import type { Results } from "../../lib/protocol/http";
import type { RoomKey } from "../../lib/room/key";
import type { PlayerId } from "../../lib/room/room";
import { FORGOTTEN_NAME } from "../../lib/room/visible-room";
import type { Recording } from "../rooms/dealer";
import { roomIdOf } from "../rooms/log";
import { pastRound } from "../rooms/past-round";
import { puzzleIdOf, puzzleOf } from "../rooms/referee";
import { resultsOf } from "../rooms/results";
import { recordingOf, review } from "../rooms/review";
import type { Challenges } from "./challenges";
import type { Events } from "./events";
import type { Players } from "./players";

/** Looks back on rounds. A long one takes a second to read, so this is for the reader's thread. */
export class Reviews {
  constructor(
    private readonly events: Events,
    private readonly players: Players,
    private readonly challenges: Challenges,
  ) {}

  /** A round's review as JSON; and its puzzle's id, if the viewer is being shown somebody else's solve of it. */
  async of(
    key: RoomKey,
    round: number | undefined,
    viewer: PlayerId,
  ): Promise<{ json: string; shows: string | null }> {
    const past = await pastRound(this.events, key, round, viewer);
    const reviewed = await review(this.players.namesOf, key, past);
    const { name = FORGOTTEN_NAME, helped = false } =
      (past.ghost && (await this.challenges.find(key.name, viewer))) ?? {};
    const solvers = past.participants.filter(({ timeMs }) => timeMs !== null).map(({ id }) => id);
    const isOthersSolve = solvers.length > 0 && !solvers.includes(viewer);
    return {
      json: JSON.stringify({ ...reviewed, ghost: past.ghost && { ...past.ghost, name, helped } }),
      shows: isOthersSolve ? puzzleIdOf(puzzleOf(past.deal.givens)) : null,
    };
  }

  async results(key: RoomKey, viewer: PlayerId): Promise<Results> {
    const log = await this.events.all(roomIdOf(key, viewer));
    return resultsOf(this.players.namesOf, key.mode, log, viewer);
  }

  async recording(
    key: RoomKey,
    round: number | undefined,
    player: PlayerId,
  ): Promise<{ round: number; recording: Recording }> {
    const past = await pastRound(this.events, key, round, player);
    return { round: past.round, recording: recordingOf(past, player) };
  }
}
