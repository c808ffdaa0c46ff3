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
  readonly #thread: Thread<StoreCall>;
  readonly #control = this.table("database") as DatabaseControl;
  readonly describe = this.#control.describe;

  constructor(
    setup: Setup,
    private readonly now: () => Instant,
    onError: (error: unknown) => void,
  ) {
    this.#thread = new Thread("store", { data: setup, concurrency: 100_000, onError });
  }

  /** Each of its methods calls the one of that name in the thread. */
  table(table: string): unknown {
    return lazyProxy(
      (method) =>
        (...args: unknown[]) =>
          this.#thread.run({ table: table as StoreCall["table"], method, args, now: this.now() }),
    );
  }

  close(): Promise<void> {
    return this.#control.close().finally(() => this.end());
  }

  end(): Promise<void> {
    return this.#thread.close();
  }
}

/** Opens a server's database on two threads: SQLite's calls block, and Prisma's are heavy with either kind. */
export async function openStore(
  setup: Omit<Setup, "role">,
  onError: (error: unknown) => void,
): Promise<Store> {
  let wallClock: WallClock = MACHINE_CLOCK;
  const remote = (role: ConnectionRole): RemoteDatabase =>
    new RemoteDatabase({ ...setup, role }, () => wallClock.now(), onError);
  const [writer, reader] = [remote("writer"), remote("reader")];
  try {
    // In this order, since the writer migrates.
    const about = await writer.describe();
    await reader.describe();
    const timekeeping = writer.table("clocks") as Tables["clocks"];
    if (about.provider === "postgresql")
      wallClock = await syncedWallClock(() => timekeeping.databaseTime());
    return lazyProxy((name) => writer.table(name), {
      ...about,
      wallClock,
      reader: lazyProxy((name) => reader.table(name)) as Tables,
      // The writer's last checkpoint needs the reader gone.
      close: () => reader.close().finally(() => writer.close()),
    } satisfies Omit<Store, keyof Tables>) as Store;
  } catch (error) {
    await Promise.all([writer.end(), reader.end()]);
    throw error;
  }
}
