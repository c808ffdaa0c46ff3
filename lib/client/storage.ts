const PREFIX = "seedoku:";

/** A browser's storage, holding JSON. It never throws: in a private window or on a full disk, play goes on from memory. */
class BrowserStorage {
  /** Merely reading `localStorage` can throw, so it is looked up on each use. */
  constructor(private readonly area: () => Storage) {}

  load(key: string): unknown {
    return this.#try((area): unknown => JSON.parse(area.getItem(PREFIX + key) ?? "null"), null);
  }

  /** Null removes the key. False if it could not be saved. */
  save(key: string, value: unknown): boolean {
    return this.#try((area) => {
      if (value === null) area.removeItem(PREFIX + key);
      else area.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    }, false);
  }

  keys(prefix: string): string[] {
    return this.#try(Object.keys, [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Calls back when another tab changes a key with this prefix. Gives the function that unsubscribes. */
  subscribe(prefix: string, listener: () => void): () => void {
    const onStorage = (event: StorageEvent): void => {
      if (event.key?.startsWith(PREFIX + prefix)) listener();
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }

  #try<Result>(use: (area: Storage) => Result, otherwise: Result): Result {
    try {
      return use(this.area());
    } catch {
      return otherwise;
    }
  }
}

export const storage = new BrowserStorage(() => localStorage);
export const tabStorage = new BrowserStorage(() => sessionStorage);
