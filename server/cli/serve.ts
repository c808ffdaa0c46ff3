import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { renderUnicodeCompact } from "uqr";
import { networkOrigins, ownOrigin } from "../access/public-address";
import { startNext } from "../http/pages/next";
import { startPages } from "../http/pages/thread";
import { type RunningSite, start } from "../main";
import { createMonitor } from "../runtime/monitor";
import type { Site } from "../site";
import { openStore } from "../store/threads";
import { causeOf, EXIT, flush, printLine } from "./output";
import { configOf, databaseOf, type Flags } from "./settings";

/** The process exits after this long, even if stopping has not finished. */
const STOP_MS = 4500;

function backupsInWords({ backups, store }: Site): string {
  if (backups) return `Daily backups go to ${backups.folder}`;
  return store.provider === "sqlite" ? "Backups are off" : "Backing it up is left to you";
}

function announce({ address, site }: RunningSite): void {
  const { config, store, identity } = site;
  const network = networkOrigins(address);
  printLine("Seedoku is ready.");
  printLine(`  On this machine:  ${ownOrigin(address)}`);
  for (const origin of network) printLine(`  On your network:  ${origin}`);
  if (config.publicUrl) printLine(`  For everyone:     ${config.publicUrl}`);
  printLine(`  Games are kept in ${store.location}${identity.isNew ? " (a new site)" : ""}`);
  printLine(`  ${backupsInWords(site)}`);
  printLine(`  The day ends at midnight in ${identity.timeZone}`);
  const shared = config.publicUrl ?? network.at(0);
  if (shared)
    printLine(
      `\nScan this with a phone to open ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}`,
    );
}

/** Ends the process, with a failure unless the database was closed cleanly. */
async function stop(running: RunningSite): Promise<void> {
  const { logger } = running.site;
  const tooLong = setTimeout(STOP_MS).then(() => {
    throw new Error("Stopping took too long. Keep any -wal file with the database.");
  });
  try {
    await Promise.race([running.stop(), tooLong]);
    logger.info("stopped");
  } catch (error) {
    logger.error(`stopped, but not cleanly. ${causeOf(error)}`);
    process.exitCode = EXIT.failure;
  }
  process.exit();
}

export async function serve(flags: Flags & { dev?: true }): Promise<void> {
  const config = configOf(flags);
  const isDevelopment = flags.dev === true;
  // Given plenty of memory, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=80");
  // Optimising Prisma's WebAssembly would take seconds of CPU, and memory that is never given back.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  // On a machine with few cores, threads that share a short collection mostly wait for each other.
  setFlagsFromString("--no-parallel-scavenge");
  const monitor = createMonitor(config);
  // Memory can't be trusted after an uncaught error, and everything acknowledged is on disk.
  process.on("uncaughtException", (error) => {
    monitor.logger.fatal({ err: error }, "an uncaught error; stopping");
    process.exit(1);
  });
  const running = await start(config, {
    monitor,
    isDevelopment,
    store: await openStore(
      { url: await databaseOf(config), backupFolder: config.backupFolder },
      monitor.onError,
    ),
    startPages: (server) => (isDevelopment ? startNext(server) : startPages(monitor.onError)),
  });
  let stopping: Promise<void> | undefined;
  // SIGHUP comes when the terminal is closed.
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"])
    process.on(signal, () => void (stopping ??= stop(running)));
  announce(running);
  await flush();
}
