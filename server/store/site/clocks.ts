import type { Instant } from "@/lib/basics/time";
import type { Client, Database } from "../db/database";
import { readSetting, writeSetting } from "../db/settings";

const OFFSET = "clock-offset";

export async function databaseTime(client: Client): Promise<Instant> {
  const [{ ms }] = await client.$queryRaw<
    { ms: number }[]
  >`SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS ms`;
  return ms;
}

export class Clocks {
  constructor(private readonly database: Database) {}

  databaseTime(): Promise<Instant> {
    return databaseTime(this.database.prisma);
  }

  /** How far the games' clock is ahead of the wall clock. */
  async offset(): Promise<number> {
    return Number(await readSetting(this.database.prisma, OFFSET));
  }

  saveOffset(ms: number): Promise<void> {
    return writeSetting(this.database.prisma, OFFSET, String(ms));
  }

  async saveHeartbeat(id: string, aliveAt: Instant): Promise<void> {
    await this.database.prisma.node.upsert({
      where: { id },
      create: { id, aliveAt },
      update: { aliveAt },
    });
  }

  async heartbeats(): Promise<Map<string, Instant>> {
    const nodes = await this.database.prisma.node.findMany();
    return new Map(nodes.map(({ id, aliveAt }) => [id, aliveAt]));
  }

  async deleteNodes(aliveBefore: Instant): Promise<void> {
    await this.database.prisma.node.deleteMany({ where: { aliveAt: { lt: aliveBefore } } });
  }
}
