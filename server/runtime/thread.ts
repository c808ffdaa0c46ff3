import { setPriority } from "node:os";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { Problem } from "@/lib/protocol/errors";
import { packagePath } from "./package-root";
import { SetupError } from "./setup-error";

/* The main thread is for games. All other work is handed to one of these. */

/** Errors lose their class on the way between threads, so those that matter travel as values. */
type Reply<Answer> =
  | { readonly answer: Answer }
  | { readonly problem: ConstructorParameters<typeof Problem> }
  | { readonly setupError: string };

interface Options {
  readonly data?: unknown;
  readonly concurrency: number;
  readonly onError: (error: unknown) => void;
}

/** One worker thread, which is replaced if it dies. `entry` names its file in `scripts/bundle.js`. */
export class Thread<Task, Answer = unknown> {
  readonly #piscina: Piscina<Task, Reply<Answer>>;

  constructor(entry: string, { data, concurrency, onError }: Options) {
    this.#piscina = new Piscina({
      filename: packagePath("bin", "thread.cjs"),
      argv: [pathToFileURL(packagePath("dist", `${entry}.js`)).href],
      workerData: data,
      // The pool replaces a dead worker only up to its minimum.
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: concurrency,
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.#piscina.on("error", onError);
  }

  get workers(): Piscina["threads"] {
    return this.#piscina.threads;
  }

  get waiting(): number {
    return this.#piscina.queueSize;
  }

  async run(task: Task): Promise<Answer> {
    const reply = await this.#piscina.run(task);
    if ("problem" in reply) throw new Problem(...reply.problem);
    if ("setupError" in reply) throw new SetupError(reply.setupError);
    return reply.answer;
  }

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}

/** Makes the default export of a thread's entry point. */
export const workerHandler =
  <Task, Answer>(work: (task: Task) => Answer | Promise<Answer>) =>
  async (task: Task): Promise<Reply<Answer>> => {
    try {
      return { answer: await work(task) };
    } catch (error) {
      if (error instanceof Problem)
        return { problem: [error.code, error.reason, error.forPlayers] };
      if (error instanceof SetupError) return { setupError: error.message };
      throw error;
    }
  };

const NICENESS = 10;

/** Lets the main thread go first when cores are short. Only Linux has a priority for each thread. */
export function lowerPriority(): void {
  try {
    if (process.platform === "linux") setPriority(NICENESS);
  } catch {
    // The process already has a lower priority than that.
  }
}
