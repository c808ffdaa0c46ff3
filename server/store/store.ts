import type { Database } from "./database";
import { type Tables, tablesOn } from "./tables";
import type { WallClock } from "./wall-clock";

/** A site's database. Every move waits behind what is asked of it, so anything slow goes to its `reader`. */
export interface Store extends Tables, Pick<Database, "provider" | "location" | "close"> {
  /** The same tables on a thread of their own, to be read only. */
  readonly reader: Tables;
  readonly wallClock: WallClock;
}

/** A store on the caller's own thread, for work that holds up no game. */
export function storeOn(database: Database): Store {
  const { provider, location, close } = database;
  const tables = tablesOn(database);
  return { ...tables, provider, location, close, reader: tables, wallClock: database };
}
