/* localStorage that never throws: private windows and full disks lose only what is kept here. */

const PREFIX = "seedoku:";

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets the key. */
export function keep(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Play goes on from memory.
  }
}

export function keysUnder(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes a key that begins like this. Gives the function that stops that. */
export function onKeptElsewhere(start: string, listener: () => void): () => void {
  const onStorage = (event: StorageEvent): void => {
    if (event.key?.startsWith(PREFIX + start)) listener();
  };
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}
