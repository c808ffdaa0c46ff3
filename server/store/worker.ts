// The entry point of the store's two threads.
import { writeSync } from "node:fs";
import { Piscina } from "piscina";
import type { Instant } from "@/lib/basics/time";
import { createPacer } from "../runtime/pacer";
import { workerHandler, lowerPriority } from "../runtime/thread";
import type { Database, OpenOptions } from "./db/database";
import { openDatabase } from "./db/open";
import { type Tables, createTables } from "./tables";

export interface Setup extends Pick<OpenOptions, "role" | "backupFolder"> {
  readonly url: string;
}

export interface StoreCall {
  readonly table: keyof Tables | "database";
  readonly method: string;
  readonly args: readonly unknown[];
  /** The site has one wall clock, and the games' thread keeps it. */
  readonly now: Instant;
}

type Callable = Record<string, (...args: readonly unknown[]) => Promise<unknown>>;

export interface DatabaseControl extends Pick<Database, "close"> {
  readonly describe: () => Promise<Pick<Database, "provider" | "location">>;
}

const STANDARD_OUTPUT = 1;

const { url, role, backupFolder } = Piscina.workerData as Setup;
const inTurn = createPacer(1);
let time = 0;
let opening: Promise<Tables & { database: DatabaseControl }> | undefined;
if (role === "reader") lowerPriority();

/** A thread's `console` would buffer the line until the migration had finished. */
const onProgress = (line: string): void => void writeSync(STANDARD_OUTPUT, `${line}\n`);

async function open(): Promise<Tables & { database: DatabaseControl }> {
  const database = await openDatabase(url, { role, backupFolder, onProgress }).catch(
    (error: unknown) => {
      opening = undefined;
      throw error;
    },
  );
  const { provider, location, close } = database;
  return {
    ...createTables({ ...database, now: () => time }),
    database: { close, describe: () => Promise.resolve({ provider, location }) },
  };
}

export default workerHandler(async ({ table, method, args, now }: StoreCall) => {
  if (table === "database" && method === "close" && !opening) return undefined;
  const tables = await (opening ??= open());
  // Pace other calls, so that a commit waits for at most one of them.
  if (table !== "events" || method !== "write") await inTurn();
  time = now;
  // The caller's side has the types: see threads.ts.
  return (tables[table] as unknown as Callable)[method](...args);
});
