import type { Database } from "../db/database";

/** A round that everybody has walked away from may never end. */
const RUNNING_MS = 3 * 3_600_000;
/** Each costs every request to the solver about a millisecond. */
const MOST = 500;

/** The surprise rounds that are running. Commits add and remove them. */
export class StoredSurprises {
  constructor(private readonly database: Database) {}

  async givens(): Promise<string[]> {
    const rows = await this.database.prisma.surprise.findMany({
      where: this.#running(),
      orderBy: { startedAt: "desc" },
      take: MOST,
      select: { givens: true },
    });
    return rows.map(({ givens }) => givens);
  }

  async hasSeed(seed: string): Promise<boolean> {
    return (await this.database.prisma.surprise.count({ where: { ...this.#running(), seed } })) > 0;
  }

  #running(): object {
    return { startedAt: { gt: new Date(this.database.now() - RUNNING_MS) } };
  }
}
