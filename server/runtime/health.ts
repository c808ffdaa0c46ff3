import { setTimeout } from "node:timers/promises";
import { Throttle } from "./throttle";

const PROBE_PAUSE_MS = 250;
const WRITE_TIMEOUT_MS = 2000;
const READ_TIMEOUT_MS = 500;

/** Each of the first two rejects if the database fails. */
interface Probes {
  readonly write: () => Promise<void>;
  readonly scanLogs: () => Promise<void>;
  readonly areCommitsFailing: () => boolean;
}

const timeout = (ms: number): Promise<false> => setTimeout(ms, false, { ref: false });

/** Whether the database works. Anyone may ask, so callers share each probe. Failures are logged. */
export class Health {
  #canRead = true;
  readonly #write: Throttle<boolean>;
  readonly #read: Throttle<boolean>;

  constructor(
    private readonly probes: Probes,
    onError: (error: unknown) => void,
  ) {
    const throttled = (probe: () => Promise<void>): Throttle<boolean> =>
      new Throttle(
        () =>
          probe().then(
            () => true,
            (error: unknown) => (onError(error), false),
          ),
        () => PROBE_PAUSE_MS,
      );
    this.#write = throttled(probes.write);
    this.#read = throttled(probes.scanLogs);
  }

  async problem(): Promise<string | null> {
    const [canWrite] = await Promise.all([
      !this.probes.areCommitsFailing() &&
        Promise.race([this.#write.run(), timeout(WRITE_TIMEOUT_MS)]),
      // A reader that is only busy is no reason to take a node out of service.
      Promise.race([this.scanLogs(), timeout(READ_TIMEOUT_MS)]),
    ]);
    if (!canWrite) return "The database is not taking writes.";
    return this.#canRead ? null : "Some of the database's events can't be read.";
  }

  /** Reads a little more of the logs, so that damage is found before a player meets it. */
  async scanLogs(): Promise<void> {
    this.#canRead = await this.#read.run();
  }
}
