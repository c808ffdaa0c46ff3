import { LRUCache } from "lru-cache";
import { Throttle } from "./throttle";

/** Pausing for this many times a read's length leaves most of the reader thread to others. */
const PAUSE_FACTOR = 6;
const MAX_PAUSE_MS = 1000;

interface Shared<Result> {
  readonly viewers: Set<string>;
  readonly throttle: Throttle<Result>;
}

/** Lets everyone who asks for the same key at about the same time share one read. */
export class SharedReads<Result> {
  readonly #reads = new LRUCache<string, Shared<Result>>({ max: 2000 });

  /** `load` gets the ids of all the viewers who are waiting for it. */
  read(
    key: string,
    viewer: string | undefined,
    load: (viewers: string[]) => Promise<Result>,
  ): Promise<Result> {
    const shared = this.#reads.get(key) ?? this.#create(load);
    this.#reads.set(key, shared);
    if (viewer !== undefined) shared.viewers.add(viewer);
    return shared.throttle.run();
  }

  #create(load: (viewers: string[]) => Promise<Result>): Shared<Result> {
    const viewers = new Set<string>();
    const task = (): Promise<Result> => {
      const waiting = [...viewers];
      viewers.clear();
      return load(waiting);
    };
    const pauseMs = (tookMs: number): number => Math.min(MAX_PAUSE_MS, PAUSE_FACTOR * tookMs);
    return { viewers, throttle: new Throttle(task, pauseMs) };
  }
}
