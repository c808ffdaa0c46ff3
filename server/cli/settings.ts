import { join } from "node:path";
import { Problem } from "@/lib/protocol/errors";
import { type Config, readConfig } from "../config";
import { SetupError } from "../runtime/setup-error";

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly database?: string;
  readonly json?: true;
}

export function configOf({ port, host, database }: Flags): Config {
  const { env } = process;
  const config = readConfig({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATABASE_URL: database ?? env.DATABASE_URL,
  });
  if (!config.ok) throw new Problem("invalid", config.error);
  return config.value;
}

/** The default is outside the install, so that an upgrade never touches it. */
export async function databaseOf({ databaseUrl }: Config): Promise<string> {
  if (databaseUrl !== undefined) return databaseUrl;
  // Merely loading this throws for a user who has no home.
  const { default: envPaths } = await import("env-paths").catch(() => {
    throw new SetupError(
      "This user has no home folder to keep a database in. Name one with --database or DATABASE_URL.",
    );
  });
  return `file:${join(envPaths("seedoku", { suffix: "" }).data, "seedoku.db")}`;
}
