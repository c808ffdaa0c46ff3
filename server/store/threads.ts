import type { Instant } from "@/lib/basics/time";
import { Thread } from "../runtime/thread";
import { MACHINE_CLOCK, syncedWallClock, type WallClock } from "../runtime/wall-clock";
import type { ConnectionRole } from "./db/database";
import type { Store } from "./store";
import type { Tables } from "./tables";
import type { DatabaseControl, StoreCall, Setup } from "./worker";

/** An object whose members are created on first use, from their names. The caller casts the result. */
function lazyProxy(make: (name: string) => unknown, known: object = {}): unknown {
  // Without a `then` of its own, it would be taken for a promise.
  const members: Record<string, unknown> = { ...known, then: undefined };
  return new Proxy(members, {
    get: (_, name: string) => (name in members ? members[name] : (members[name] = make(name))),
  });
}

class RemoteDatabase {
  readonly thread: Thread<StoreCall>;

  constructor(
    setup: Setup,
    private readonly now: () => Instant,
    onError: (error: unknown) => void,
  ) {
    const call = (method: keyof DatabaseControl): StoreCall => ({
      table: "database",
      method,
      args: [],
      now: 0,
    });
    const isWriter = setup.role === "writer";
    this.thread = new Thread("store", {
      data: setup,
      concurrency: 100_000,
      onError,
      staysUp: isWriter,
      firstTask: isWriter ? undefined : call("describe"),
      lastTask: call("close"),
    });
  }

  call(table: string, method: string, args: readonly unknown[]): Promise<unknown> {
    return this.thread.run({ table: table as StoreCall["table"], method, args, now: this.now() });
  }
}

/** Each of its methods calls the one of that name in a thread. */
const tableOn = (database: () => RemoteDatabase, table: string): unknown =>
  lazyProxy(
    (method) =>
      (...args: unknown[]) =>
        database().call(table, method, args),
  );

/** Opens a server's database on two threads: SQLite's calls block, and Prisma's are heavy with either kind. */
export async function openStore(
  setup: Omit<Setup, "role">,
  onError: (error: unknown) => void,
): Promise<Store> {
  let wallClock: WallClock = MACHINE_CLOCK;
  const remote = (role: ConnectionRole): RemoteDatabase =>
    new RemoteDatabase({ ...setup, role }, () => wallClock.now(), onError);
  const [writer, reader] = [remote("writer"), remote("reader")];
  const onWriter = (name: string): unknown => tableOn(() => writer, name);
  /** The reader is up while anybody plays. Until it is, the writer has no moves to hold up, and answers at once. */
  function threadForReading(): RemoteDatabase {
    return reader.thread.isReady ? reader : writer;
  }
  try {
    const about = await (onWriter("database") as DatabaseControl).describe();
    const timekeeping = onWriter("clocks") as Tables["clocks"];
    if (about.provider === "postgresql")
      wallClock = await syncedWallClock(() => timekeeping.databaseTime());
    return lazyProxy(onWriter, {
      ...about,
      wallClock,
      reader: lazyProxy((name) => tableOn(threadForReading, name)) as Tables,
      // The writer's last checkpoint needs the reader gone.
      close: () => reader.thread.close().finally(() => writer.thread.close()),
      wakeReader: () => reader.thread.wake(),
    } satisfies Omit<Store, keyof Tables>) as Store;
  } catch (error) {
    await writer.thread.close().catch(() => undefined);
    throw error;
  }
}
