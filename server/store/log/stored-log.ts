import type { RoomId, RoomLog, StoredRoom } from "../../log/room-log";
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

  readonly commit: RoomLog["commit"] = (commit) => this.#group.commit(commit);
  readonly since: RoomLog["since"] = (...args) => this.writer.since(...args);
  readonly firstVisit: RoomLog["firstVisit"] = (...args) => this.writer.firstVisit(...args);
  readonly formerMember: RoomLog["formerMember"] = (...args) => this.writer.formerMember(...args);
  readonly findResult: RoomLog["findResult"] = (...args) => this.reader.findResult(...args);
  readonly stateAfter: RoomLog["stateAfter"] = (...args) => this.reader.stateAfter(...args);
}
