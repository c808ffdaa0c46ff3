import { setTimeout } from "node:timers/promises";
import type { StoredLog } from "./store/room-log";
import type { Store } from "./store/store";

const PROBE_EVERY_MS = 500;
const PATIENCE_MS = 2000;

const after = (ms: number): Promise<false> => setTimeout(ms, false, { ref: false });

/** Whether the database is well. Whatever is found wrong is logged. */
export class Health {
  #canRead = true;
  #probe: Promise<boolean> | null = null;

  constructor(
    private readonly store: Store,
    private readonly log: StoredLog,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** What is wrong, or null. */
  async trouble(): Promise<string | null> {
    // Anyone may ask, so askers share one probe.
    this.#probe ??= this.#runProbe();
    const canWrite = !this.log.isFailing && (await Promise.race([this.#probe, after(PATIENCE_MS)]));
    if (!canWrite) return "The database is not taking writes.";
    return this.#canRead ? null : "Some of the database's events can't be read.";
  }

  /** Reads a little more of the logs, so that damage is found before a player meets it. */
  async readOn(): Promise<void> {
    this.#canRead = await this.#works(this.store.reader.checks.readOn());
  }

  async #runProbe(): Promise<boolean> {
    const canWrite = await this.#works(this.store.checks.write());
    const reading = this.readOn();
    void reading.then(() => after(PROBE_EVERY_MS)).then(() => (this.#probe = null));
    // A reader that is only busy is no reason to take a node out of service.
    await Promise.race([reading, after(PATIENCE_MS / 4)]);
    return canWrite;
  }

  #works(check: Promise<void>): Promise<boolean> {
    return check.then(
      () => true,
      (error: unknown) => {
        this.onError(error);
        return false;
      },
    );
  }
}
