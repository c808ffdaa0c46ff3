import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import { Thread } from "../runtime/thread";
import { FairQueue } from "./fair-queue";
import type { Job, JobName, Jobs } from "./jobs";

const CACHED_CHARACTERS = 8_000_000;

export type RunJob = <Name extends JobName>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

export type JobThread = Pick<Thread<Job, string>, "run" | "wake" | "close" | "workers">;

export const startJobThread = (onError: (error: unknown) => void): JobThread =>
  new Thread("jobs", { concurrency: 1, onError });

export interface Solver {
  readonly run: RunJob;
  /** Like `run`, but returns the JSON unparsed. */
  readonly json: <Name extends JobName>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ) => Promise<string>;
}

/** Who is charged for a job's time. */
interface Owner {
  readonly id: string;
  /** Throws if they have had too much. */
  readonly check?: () => Promise<void>;
  readonly charge?: (ms: number) => Promise<void>;
}

/** One solver thread. Jobs are pure, so their results are cached and shared. */
export class SolverThread {
  readonly queue: FairQueue;
  readonly #cache = new LRUCache<string, string>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (json, key) => json.length + key.length,
  });
  readonly #inFlight = new Map<string, Promise<string>>();

  constructor(
    readonly thread: JobThread,
    queueLimit: number,
    private readonly onError: (error: unknown) => void,
  ) {
    this.queue = new FairQueue(queueLimit);
  }

  for(ownerOf: () => Owner): Solver {
    const json: Solver["json"] = (name, ...args) => this.#answer({ name, args }, ownerOf());
    return {
      json,
      run: async (name, ...args) =>
        JSON.parse(await json(name, ...args)) as ReturnType<Jobs[typeof name]>,
    };
  }

  async #answer(job: Job, owner: Owner): Promise<string> {
    const key = createHash("sha256").update(JSON.stringify(job)).digest("base64url");
    const known = this.#cache.get(key);
    if (known !== undefined) return known;
    const shared = this.#inFlight.get(key);
    if (shared)
      return shared.catch((error: unknown) => {
        // The first to ask may have been over a limit of their own.
        if (error instanceof Problem && error.code === "rate-limited")
          return this.#answer(job, owner);
        throw error;
      });
    const answer = this.queue
      .run(owner.id, () => this.#work(job, owner))
      .finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, answer);
    this.#cache.set(key, await answer);
    return answer;
  }

  async #work(job: Job, { check, charge }: Owner): Promise<string> {
    await check?.();
    const began = performance.now();
    try {
      return await this.thread.run(job);
    } catch (error) {
      if (error instanceof Problem) throw error;
      this.onError(error);
      throw new Problem("unavailable", phrase("The solver stopped unexpectedly. Try again."));
    } finally {
      await charge?.(performance.now() - began);
    }
  }
}
