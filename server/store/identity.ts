import { createHash, randomBytes } from "node:crypto";
import { type Database, isConstraintError } from "./database";

/** What sets a site apart from every other. */
export class Identity {
  constructor(private readonly database: Database) {}

  /** Made by the first node to start, and never changed: every day's puzzles come from it. */
  async dailySecret(): Promise<string> {
    const { setting } = this.database.prisma;
    const name = "daily-secret";
    const known = await setting.findUnique({ where: { name } });
    if (known) return known.value;
    await setting
      .create({ data: { name, value: randomBytes(32).toString("hex") } })
      .catch((error: unknown) => {
        if (!isConstraintError(this.database, error)) throw error;
      });
    return (await setting.findUniqueOrThrow({ where: { name } })).value;
  }

  /** The same on all of a site's nodes, and different for a copy of it in another database. PostgreSQL only. */
  async siteId(): Promise<string> {
    const [{ place }] = await this.database.prisma.$queryRaw<{ place: string }[]>`
      SELECT concat_ws('/', oid, datname, current_schema()) AS place FROM pg_database WHERE datname = current_database()`;
    return createHash("sha256")
      .update(`${await this.dailySecret()}/${place}`)
      .digest("base64url")
      .slice(0, 12);
  }
}
