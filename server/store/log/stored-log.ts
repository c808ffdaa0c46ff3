import type { Mode } from "../../../lib/room/modes";
import type { FormerMember, PlayerId, Room } from "../../../lib/room/room";
import type { Commit, CommitOutcome, EarlierResult, RoomId, RoomLog, StoredRoom, UsedNumber } from "../../log/room-log";
import { batchOf } from "./batch";
import type { EventLogs } from "./event-logs";
import { GroupCommit } from "./group-commit";

interface Written {
  readonly events: number;
  readonly seconds: number;
}

const FAILING_MS = 3000;

/** The rooms' access to their logs. Long searches and replays go to the `reader` thread. */
export class StoredLog implements RoomLog {
  readonly #group: GroupCommit;

  constructor(
    private readonly writer: EventLogs,
    private readonly reader: EventLogs,
    readonly hasOtherWriters: boolean,
    onWritten?: (written: Written) => void,
  ) {
    this.#group = new GroupCommit(async (commits) => {
      const began = performance.now();
      const outcome = await writer.write(batchOf(commits));
      if (outcome === "committed")
        onWritten?.({
          events: commits.reduce((sum, { events }) => sum + events.length, 0),
          seconds: (performance.now() - began) / 1000,
        });
      return outcome;
    });
  }

  /** Whether a commit has just failed. A nearly full disk may fail moves and still pass the health probe. */
  get isFailing(): boolean {
    return performance.now() - this.#group.failedAt < FAILING_MS;
  }

  async load(id: RoomId): Promise<StoredRoom | null> {
    const stored = await this.writer.load(id);
    return stored === "long" ? this.reader.replay(id) : stored;
  }

  since(id: RoomId, seq: number): Promise<Omit<StoredRoom, "snapshot"> | null> {
    return this.writer.since(id, seq);
  }

  commit(commit: Commit): Promise<CommitOutcome> {
    return this.#group.commit(commit);
  }

  findResult(id: RoomId, used: UsedNumber): Promise<EarlierResult | null> {
    return this.reader.findResult(id, used);
  }

  stateAfter(id: RoomId, mode: Mode, round: number): Promise<Room | null> {
    return this.reader.stateAfter(id, mode, round);
  }

  firstVisit(id: RoomId, player: PlayerId): Promise<number | null> {
    return this.writer.firstVisit(id, player);
  }

  formerMember(id: RoomId, player: PlayerId): Promise<FormerMember | null> {
    return this.writer.formerMember(id, player);
  }
}
