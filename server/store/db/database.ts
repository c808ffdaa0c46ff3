import type { WallClock } from "../../runtime/wall-clock";
import type { Prisma, PrismaClient } from "../generated/sqlite/client";

export type Provider = "sqlite" | "postgresql";

/** A server opens its database twice, to write and to read. A `tool` may be at work beside a server. */
export type ConnectionRole = "writer" | "reader" | "tool";

/** Who is opening a database, and what they may do to it. */
export interface OpenOptions {
  readonly role: ConnectionRole;
  /** Whether a tool may make a new one. A writer always may. */
  readonly create?: boolean;
  /** The setting, which says where a writer copies a SQLite file before upgrading it. */
  readonly backupFolder?: string;
  /** Is told how an upgrade is getting on, a line at a time. */
  readonly onProgress?: (line: string) => void;
}

/** Prisma, or one transaction of it. The two schemas are the same, so one set of types serves both. */
export type Client = Prisma.TransactionClient;

/** An open, migrated database of either kind. */
export interface Database extends WallClock {
  readonly provider: Provider;
  /** Where it is, fit to print: never a password. */
  readonly location: string;
  readonly prisma: PrismaClient;
  /** Takes what has been deleted out of the files too, as far as that is ours to do. False if a reader was in the way. */
  purge(): Promise<boolean>;
  readonly close: () => Promise<void>;
}

const CONFLICTS: Readonly<Record<Provider, readonly string[]>> = {
  // A primary key, a unique index, a foreign key, a trigger.
  sqlite: ["1555", "2067", "787", "1811"],
  // The same, and a deadlock. Only SQLSTATE can be gone by, since the messages are translated.
  postgresql: ["23505", "23503", "40P01"],
};

interface PrismaError {
  readonly meta?: {
    readonly driverAdapterError?: { readonly cause?: { readonly originalCode?: string } };
  };
}

/** Whether a write was refused because its row, or one that it refers to, was not as expected. */
export function isConstraintError({ provider }: Database, error: unknown): boolean {
  const code = (error as PrismaError).meta?.driverAdapterError?.cause?.originalCode;
  return code !== undefined && CONFLICTS[provider].includes(code);
}
