import type { Instant } from "../../lib/basics/time";
import type { Prisma, PrismaClient } from "./generated/sqlite/client";

export type Provider = "sqlite" | "postgresql";

/** Prisma, or one transaction of it. The two schemas are the same, so one set of types serves both. */
export type Client = Prisma.TransactionClient;

/** An open, migrated database of either kind. */
export interface Database {
  readonly provider: Provider;
  /** Where it is, fit to print: never a password. */
  readonly location: string;
  readonly prisma: PrismaClient;
  /** The wall clock that all nodes share. Games are timed by a `GameClock`. */
  now(): Instant;
  /** Brings `now` back in step. False if the answer was too slow to go by. */
  setClock(): Promise<boolean>;
  close(): Promise<void>;
}

/** A problem that the operator can mend. Its message says how. */
export class SetupError extends Error {}

/** Whether a write was refused because its row, or one that it refers to, was not as expected. */
export function isConstraintError(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === "P2002" || code === "P2003" || /constraint|deadlock/i.test(message ?? "");
}
