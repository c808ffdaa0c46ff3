import type { PrismaLibSql } from "@prisma/adapter-libsql";
import { Mutex } from "async-mutex";

/** Prisma's interface for driver adapters. */
export type Adapter = Awaited<ReturnType<PrismaLibSql["connect"]>>;

export const statement = (sql: string, ...args: string[]): Parameters<Adapter["queryRaw"]>[0] => ({
  sql,
  args,
  argTypes: args.map(() => ({ scalarType: "string", arity: "scalar" })),
});

/** Runs a statement, and gives the first column of its rows. */
export type SqlQuery = (sql: string, ...args: string[]) => Promise<string[]>;

export const queryOn =
  (connection: Adapter): SqlQuery =>
  async (sql, ...args) =>
    (await connection.queryRaw(statement(sql, ...args))).rows.map(([value]) => String(value));

const isLockError = (error: unknown): boolean =>
  (error as { cause?: { kind?: string } }).cause?.kind === "SocketTimeout";

/**
 * An adapter that keeps to one connection. The stock one gives each transaction its connection to keep
 * and opens another, without our pragmas; so here a transaction is plain SQL, and all else waits for it.
 * Nothing counts as done until `verify` has passed.
 */
export function singleConnectionAdapter(
  first: Adapter,
  connect: () => Promise<Adapter>,
  verify: () => void,
): Adapter {
  let connection = first;
  const turns = new Mutex();

  async function reconnect(): Promise<void> {
    verify();
    const old = connection;
    connection = await connect();
    await old.dispose();
  }
  async function verified<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    try {
      const answer = await work();
      verify();
      return answer;
    } catch (error) {
      // The driver never resets a statement that met a lock, which would block every later commit.
      if (isLockError(error)) await reconnect();
      throw error;
    }
  }
  const alone = <Answer>(work: () => Promise<Answer>): Promise<Answer> =>
    turns.runExclusive(() => verified(work));
  const run = (sql: string): Promise<number> => connection.executeRaw(statement(sql));
  // Some errors have already rolled back. A new connection is certain to be clean.
  const rollBack = (): Promise<unknown> => run("ROLLBACK").catch(reconnect);

  const { provider, adapterName } = first;
  return {
    provider,
    adapterName,
    queryRaw: (query) => alone(() => connection.queryRaw(query)),
    executeRaw: (query) => alone(() => connection.executeRaw(query)),
    executeScript: (script) => alone(() => connection.executeScript(script)),
    dispose: () => turns.runExclusive(() => connection.dispose()),
    async startTransaction() {
      const release = await turns.acquire();
      const abandon = async (error: unknown): Promise<never> => {
        await rollBack().finally(release);
        throw error;
      };
      await run("BEGIN IMMEDIATE").catch(abandon);
      return {
        provider,
        adapterName,
        options: { usePhantomQuery: true },
        queryRaw: (query) => connection.queryRaw(query),
        executeRaw: (query) => connection.executeRaw(query),
        commit: () => verified(() => run("COMMIT")).then(release, abandon),
        rollback: () => rollBack().then(release, release),
      };
    },
  };
}
