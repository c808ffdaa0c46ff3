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

interface Options<Task> {
  readonly data?: unknown;
  readonly concurrency: number;
  readonly onError: (error: unknown) => void;
  /** Runs as the thread starts, so that its first real task is quick. */
  readonly firstTask?: Task;
  /** Runs before it is let go. */
  readonly lastTask?: Task;
  readonly staysUp?: boolean;
}

/** A thread that has had no work for this long gives its memory back. */
const IDLE_MS = 30_000;

/**
 * One worker thread, which starts when it is needed, ends when it is not, and is replaced if it dies. `entry` names its
 * file in `scripts/bundle.js`.
 */
export class Thread<Task, Answer = unknown> {
  #piscina: Piscina<Task, Reply<Answer>> | null = null;
  /** Whether it is up, and has done its first task. */
  isReady = false;
  #running = 0;
  #isClosed = false;
  #ending: Promise<void> = Promise.resolve();
  readonly #idleTimer = setTimeout(() => this.#letGoIfIdle(), IDLE_MS).unref();

  constructor(
    private readonly entry: string,
    private readonly options: Options<Task>,
  ) {}

  get workers(): Piscina["threads"] {
    return this.#piscina?.threads ?? [];
  }

  get waiting(): number {
    return this.#piscina?.queueSize ?? 0;
  }

  /** Starts it, or keeps it from being let go. */
  wake(): void {
    if (this.#isClosed) return;
    this.#idleTimer.refresh();
    if (this.#piscina) return;
    const { data, concurrency, onError, firstTask } = this.options;
    this.#piscina = new Piscina({
      filename: packagePath("bin", "thread.cjs"),
      argv: [pathToFileURL(packagePath("dist", `${this.entry}.js`)).href],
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
    if (firstTask)
      this.run(firstTask).then(
        () => (this.isReady = true),
        (error: unknown) => this.#isClosed || onError(error),
      );
  }

  async run(task: Task): Promise<Answer> {
    if (!this.#piscina) this.wake();
    if (!this.#piscina) throw new Error(`The ${this.entry} thread has been closed.`);
    this.#running++;
    const reply = await this.#piscina.run(task).finally(() => {
      if (--this.#running === 0 && !this.#isClosed) this.#idleTimer.refresh();
    });
    if ("problem" in reply) throw new Problem(...reply.problem);
    if ("setupError" in reply) throw new SetupError(reply.setupError);
    return reply.answer;
  }

  /** Rejects if its last task does. */
  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    return this.#ending.then(() => this.#letGo());
  }

  #letGoIfIdle(): void {
    if (this.#running === 0 && !this.options.staysUp)
      this.#ending = this.#letGo().catch(this.options.onError);
  }

  async #letGo(): Promise<void> {
    const piscina = this.#piscina;
    this.#piscina = null;
    this.isReady = false;
    const { lastTask } = this.options;
    try {
      const reply = lastTask && (await piscina?.run(lastTask));
      if (reply && "setupError" in reply) throw new SetupError(reply.setupError);
    } finally {
      await piscina?.destroy();
    }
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
