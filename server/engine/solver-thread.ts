import { Problem } from "../../lib/protocol/errors";
import { Thread } from "../thread";
import type { Job, JobName, Jobs } from "./jobs";

export type Run = <Name extends JobName>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** One of the solver's threads. */
export class SolverThread {
  readonly thread: Thread<Job>;

  constructor(private readonly onError: (error: unknown) => void) {
    this.thread = new Thread("jobs", { atOnce: 1, onError });
  }

  /** A way to run jobs that is refused while so many are waiting. */
  upTo(queueLimit: number): Run {
    return async (name, ...args) => {
      if (this.thread.waiting >= queueLimit) {
        throw new Problem(
          "rate-limited",
          `The solver already has ${queueLimit} requests waiting. Try again in a moment.`,
        );
      }
      try {
        return (await this.thread.run({ name, args })) as ReturnType<Jobs[typeof name]>;
      } catch (error) {
        this.onError(error);
        throw new Problem("unavailable", "The solver stopped unexpectedly. Try again.");
      }
    };
  }
}
