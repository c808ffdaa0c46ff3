import type { Instant } from "../../../lib/basics/time";
import type { Client, Database } from "../db/database";

const OFFSET = "clock-offset";

/** PostgreSQL's own clock. */
export async function databaseTime(client: Client): Promise<Instant> {
  const [{ ms }] = await client.$queryRaw<
    { ms: number }[]
  >`SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS ms`;
  return ms;
}

/** What the games' clock and the nodes' heartbeats keep in the database. */
export class Clocks {
  constructor(private readonly database: Database) {}

  databaseTime(): Promise<Instant> {
    return databaseTime(this.database.prisma);
  }

  /** How far the games' clock is ahead of the wall clock. */
  async offset(): Promise<number> {
    const setting = await this.database.prisma.setting.findUnique({ where: { name: OFFSET } });
    return Number(setting?.value ?? 0);
  }

  async saveOffset(ms: number): Promise<void> {
    const value = String(ms);
    await this.database.prisma.setting.upsert({
      where: { name: OFFSET },
      create: { name: OFFSET, value },
      update: { value },
    });
  }

  async saveHeartbeat(id: string, aliveAt: Instant): Promise<void> {
    await this.database.prisma.node.upsert({
      where: { id },
      create: { id, aliveAt },
      update: { aliveAt },
    });
  }

  /** When each node was last alive. */
  async heartbeats(): Promise<Map<string, Instant>> {
    const nodes = await this.database.prisma.node.findMany();
    return new Map(nodes.map(({ id, aliveAt }) => [id, aliveAt]));
  }

  async deleteNodes(aliveBefore: Instant): Promise<void> {
    await this.database.prisma.node.deleteMany({ where: { aliveAt: { lt: aliveBefore } } });
  }
}
