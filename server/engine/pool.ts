import { Piscina } from "piscina";
import { Problem } from "../../lib/protocol/errors";
import type { JobName, Jobs } from "./jobs";

export type Run = <Name extends JobName>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** One worker thread behind a bounded queue. A worker that dies is replaced. */
export class Pool {
  readonly #piscina: Piscina;

  constructor(
    workerFile: string,
    private readonly queueLimit: number,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#piscina = new Piscina({
      filename: workerFile,
      // Only up to its minimum does the pool replace a worker that has died.
      minThreads: 1,
      maxThreads: 1,
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.#piscina.on("error", onError);
  }

  get threads(): Piscina["threads"] {
    return this.#piscina.threads;
  }

  get waiting(): number {
    return this.#piscina.queueSize;
  }

  readonly run: Run = async (name, ...args) => {
    if (this.waiting >= this.queueLimit) {
      throw new Problem(
        "rate-limited",
        `The solver already has ${this.queueLimit} requests waiting. Try again in a moment.`,
      );
    }
    try {
      return (await this.#piscina.run({ name, args })) as ReturnType<Jobs[typeof name]>;
    } catch (error) {
      this.onError(error);
      throw new Problem("unavailable", "The solver stopped unexpectedly. Try again.");
    }
  };

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}
