import type { WallClock } from "../runtime/wall-clock";
import type { Database } from "./db/database";
import { createTables, type Tables } from "./tables";

/** A site's database. Moves wait behind every call, so slow queries go to its `reader`. */
export interface Store extends Tables, Pick<Database, "provider" | "location" | "close"> {
  /** The same tables on a thread of their own, to be read only. */
  readonly reader: Tables;
  readonly wakeReader: () => void;
  readonly wallClock: WallClock;
}

/** A store on the caller's own thread, for work that holds up no game. */
export function createStore(database: Database): Store {
  const { provider, location, close } = database;
  const tables = createTables(database);
  return {
    ...tables,
    provider,
    location,
    close,
    reader: tables,
    wallClock: database,
    wakeReader: () => undefined,
  };
}
