import { setFlagsFromString } from "node:v8";
import { renderUnicodeCompact } from "uqr";
import { startNext } from "../http/pages/next";
import { startPages } from "../http/pages/thread";
import { type Running, start } from "../main";
import { createMonitor } from "../monitor";
import { networkOrigins, ownOrigin } from "../public-address";
import { openStore } from "../store/threads";
import { flush, printLine } from "./output";
import { configOf, databaseOf, type Flags } from "./settings";

/** SIGTERM has drained, or the process ends anyway, within this. */
const STOP_MS = 4500;

function announce({ address, site: { config, store } }: Running): void {
  const network = networkOrigins(address);
  printLine("Seedoku is ready.");
  printLine(`  On this machine:  ${ownOrigin(address)}`);
  for (const origin of network) printLine(`  On your network:  ${origin}`);
  if (config.publicUrl) printLine(`  For everyone:     ${config.publicUrl}`);
  printLine(`  Games are kept in ${store.location}`);
  const shared = config.publicUrl ?? network.at(0);
  if (shared)
    printLine(
      `\nScan this with a phone to open ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}`,
    );
}

export async function serve(flags: Flags & { dev?: true }): Promise<void> {
  const config = configOf(flags);
  const isDevelopment = flags.dev === true;
  // Given plenty of memory, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=80");
  const monitor = createMonitor(config);
  // Nothing in memory can be trusted after one, and all that was acknowledged is on the disk.
  process.on("uncaughtException", (error) => {
    monitor.logger.fatal({ err: error }, "an uncaught error; stopping");
    process.exit(1);
  });
  const running = await start(config, {
    monitor,
    isDevelopment,
    store: await openStore(await databaseOf(config), monitor.onError),
    startPages: (server) => (isDevelopment ? startNext(server) : startPages(monitor.onError)),
  });
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(), STOP_MS);
      stopping ??= running
        .stop()
        .then(() => running.site.logger.info("stopped"))
        .finally(() => process.exit());
    });
  }
  announce(running);
  await flush();
}
