import pg from "pg";
import { SetupError } from "../../setup-error";
import { APPLIED, createMigrationsTable, type OnProgress, pendingMigrations } from "../migrate";

/** The lock that Prisma's own migrator takes. */
const MIGRATION_LOCK = 72707369;
/** Prisma writes this in a first migration, and it takes a right that few roles have. */
const NEEDLESS = 'CREATE SCHEMA IF NOT EXISTS "public";';
const NO_PRIVILEGE = "42501";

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

/**
 * The first release passed over `?schema=`, so a site that it made with one is in the role's usual schema
 * after all. That is noted before the site is migrated, since afterwards nothing else would tell.
 */
async function wasPassedOver(client: pg.Client, asked: string): Promise<boolean> {
  if ((await schemaOf(client, '"Node"')) === null)
    await client.query(`INSERT INTO "Setting" VALUES ('schema-passed-over', $1)`, [asked]);
  const noted = await firstValue(
    client,
    `SELECT value FROM "Setting" WHERE name = 'schema-passed-over'`,
  );
  return noted === asked;
}

async function chooseSchema(client: pg.Client, asked: string | null): Promise<string> {
  const usual = await schemaOf(client, '"Visit"');
  if (asked === null)
    return usual ?? (await firstValue(client, "SELECT current_schema()")) ?? "public";
  if (await hasSite(client, asked)) return asked;
  if (usual !== null && (await wasPassedOver(client, asked))) return usual;
  if (
    (await firstValue(client, "SELECT nspname FROM pg_namespace WHERE nspname = $1", asked)) ===
    null
  )
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(asked)}`);
  return asked;
}

/** Brings the site's tables up to date, and gives the schema that they are in. */
export async function migrate(
  client: pg.Client,
  asked: string | null,
  onProgress: OnProgress,
): Promise<string> {
  let schema = asked ?? "public";
  try {
    // Nodes that start together wait here, and then find nothing left to do.
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    schema = await chooseSchema(client, asked);
    await client.query(`SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`);
    if (!(await hasSite(client, schema))) await client.query(createMigrationsTable("postgresql"));
    const { rows } = await client.query<{ migration_name: string }>(APPLIED);
    const applied = rows.map((row) => row.migration_name);
    for (const { sql, progress } of pendingMigrations("postgresql", applied)) {
      if (progress) onProgress(progress);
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
