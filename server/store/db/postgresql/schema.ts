import pg from "pg";
import { SetupError } from "../../../runtime/setup-error";
import type { OpenOptions } from "../database";
import { APPLIED, createMigrationsTable, migrationsToRun } from "../migrate";

/** The lock that Prisma's own migrator takes. */
const MIGRATION_LOCK = 72707369;
/** Prisma writes this in a first migration, and it takes a right that few roles have. */
const NEEDLESS = 'CREATE SCHEMA IF NOT EXISTS "public";';
const NO_PRIVILEGE = "42501";
const NO_COPY =
  "No copy of a PostgreSQL database is made before upgrading. An upgrade that fails changes nothing, but going back takes a backup of your own.";

async function firstValue(
  client: pg.Client,
  sql: string,
  ...values: string[]
): Promise<string | null> {
  const { rows } = await client.query<[string | null]>({ text: sql, values, rowMode: "array" });
  return rows.at(0)?.[0] ?? null;
}

/** The schema in which this name finds a table. */
const schemaOf = (client: pg.Client, table: string): Promise<string | null> =>
  firstValue(
    client,
    "SELECT nspname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace WHERE pg_class.oid = to_regclass($1)",
    table,
  );

const hasSite = async (client: pg.Client, schema: string): Promise<boolean> =>
  (await schemaOf(client, `${pg.escapeIdentifier(schema)}._prisma_migrations`)) !== null;

const PASSED_OVER = "schema-passed-over";

const isFirstRelease = async (client: pg.Client): Promise<boolean> =>
  (await schemaOf(client, '"Node"')) === null;

/** The first release passed over `?schema=`, so a site that it made with one is in the role's usual schema after all. */
const wasPassedOver = async (client: pg.Client, asked: string): Promise<boolean> =>
  (await isFirstRelease(client)) ||
  asked === (await firstValue(client, `SELECT value FROM "Setting" WHERE name = $1`, PASSED_OVER));

async function chooseSchema(client: pg.Client, asked: string | null): Promise<string> {
  const usual = await schemaOf(client, '"Visit"');
  if (asked === null)
    return usual ?? (await firstValue(client, "SELECT current_schema()")) ?? "public";
  if (await hasSite(client, asked)) return asked;
  return usual !== null && (await wasPassedOver(client, asked)) ? usual : asked;
}

/** Finds the site's schema and its migrations, and has the rest of the transaction work there. It writes nothing. */
export async function enterSchema(
  client: pg.Client,
  asked: string | null,
): Promise<{ schema: string; applied: string[] }> {
  const schema = await chooseSchema(client, asked);
  await client.query(`SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`);
  if (!(await hasSite(client, schema))) return { schema, applied: [] };
  const { rows } = await client.query<{ migration_name: string }>(APPLIED);
  return { schema, applied: rows.map((row) => row.migration_name) };
}

/** In any other encoding, one emoji in a chat line would block all of a player's later moves. */
async function refuseUnlessUtf8(client: pg.Client): Promise<void> {
  const encoding = await firstValue(client, "SHOW server_encoding");
  if (encoding !== "UTF8")
    throw new SetupError(
      `Its encoding is ${String(encoding)}, and Seedoku needs UTF8. Make one with: CREATE DATABASE seedoku ENCODING 'UTF8' TEMPLATE template0; ` +
        "and move any site that you have into it with seedoku backup and seedoku copy-database.",
    );
}

async function createSchema(client: pg.Client, schema: string): Promise<void> {
  const found = "SELECT nspname FROM pg_namespace WHERE nspname = $1";
  if ((await firstValue(client, found, schema)) === null)
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(createMigrationsTable("postgresql"));
}

/** Brings the site's tables up to date, if whoever is opening them may. Gives the schema that they are in. */
export async function migrate(
  client: pg.Client,
  asked: string | null,
  opening: OpenOptions,
): Promise<string> {
  await refuseUnlessUtf8(client);
  let schema = asked ?? "public";
  try {
    // Nodes that start together wait here, and then find nothing left to do.
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const found = await enterSchema(client, asked);
    schema = found.schema;
    const pending = migrationsToRun("postgresql", found.applied, opening);
    if (found.applied.length === 0) await createSchema(client, schema);
    else if (pending.length > 0) opening.onProgress?.(NO_COPY);
    // Once it is migrated, nothing else would tell.
    if (asked !== null && asked !== schema && (await isFirstRelease(client)))
      await client.query(`INSERT INTO "Setting" VALUES ($1, $2)`, [PASSED_OVER, asked]);
    for (const { sql, progress } of pending) {
      if (progress) opening.onProgress?.(progress);
      await client.query(sql.replace(NEEDLESS, ""));
    }
    await client.query("COMMIT");
    return schema;
  } catch (error) {
    if ((error as pg.DatabaseError).code !== NO_PRIVILEGE) throw error;
    const [name, role] = [schema, client.user ?? ""].map(pg.escapeIdentifier);
    throw new SetupError(
      `Its role must be able to make and change tables in the schema ${name} (${(error as Error).message}). ` +
        `Have the database's owner run: CREATE SCHEMA IF NOT EXISTS ${name}; GRANT ALL ON SCHEMA ${name} TO ${role}; ` +
        "and make that role the owner of any tables of Seedoku's that are there already.",
    );
  }
}
