import type { Instant } from "../../lib/basics/time";
import { Thread } from "../thread";
import type { Role } from "./database";
import type { Store } from "./store";
import type { Tables } from "./tables";
import { followClock, MACHINE_CLOCK, type WallClock } from "./wall-clock";
import type { Query, Setup, Whole } from "./worker";

/** An object whose members are made on first use, from their names. Its shape is the caller's word. */
function byName(make: (name: string) => unknown, known: object = {}): unknown {
  // Without a `then` of its own, it would be taken for a promise.
  const members: Record<string, unknown> = { ...known, then: undefined };
  return new Proxy(members, {
    get: (_, name: string) => (name in members ? members[name] : (members[name] = make(name))),
  });
}

/** A database on a thread of its own. */
class Remote {
  readonly #thread: Thread<Query>;
  readonly #whole = this.table("database") as Whole;
  readonly describe = this.#whole.describe;

  constructor(
    setup: Setup,
    private readonly now: () => Instant,
    onError: (error: unknown) => void,
  ) {
    this.#thread = new Thread("store", { data: setup, atOnce: 100_000, onError });
  }

  /** Each of its methods calls the one of that name in the thread. */
  table(table: string): unknown {
    return byName(
      (method) =>
        (...args: unknown[]) =>
          this.#thread.run({ table: table as Query["table"], method, args, now: this.now() }),
    );
  }

  close(): Promise<void> {
    return this.#whole.close().finally(() => this.end());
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
  const remote = (role: Role): Remote =>
    new Remote({ ...setup, role }, () => wallClock.now(), onError);
  const [writer, reader] = [remote("writer"), remote("reader")];
  try {
    // In this order, since the writer migrates.
    const about = await writer.describe();
    await reader.describe();
    const timekeeping = writer.table("timekeeping") as Tables["timekeeping"];
    if (about.provider === "postgresql")
      wallClock = await followClock(() => timekeeping.databaseTime());
    return byName((name) => writer.table(name), {
      ...about,
      wallClock,
      reader: byName((name) => reader.table(name)) as Tables,
      // The writer's last checkpoint needs the reader gone.
      close: () => reader.close().finally(() => writer.close()),
    } satisfies Omit<Store, keyof Tables>) as Store;
  } catch (error) {
    await Promise.all([writer.end(), reader.end()]);
    throw error;
  }
}
