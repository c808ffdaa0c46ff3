import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import { startNext } from "../http/pages/next";
import { startPages } from "../http/pages/thread";
import { type Running, start } from "../main";
import { createMonitor } from "../monitor";
import { openStore } from "../store/threads";
import { flush, printLine } from "./output";
import { configOf, databaseOf, type Flags } from "./settings";

/** SIGTERM has drained, or the process ends anyway, within this. */
const STOP_MS = 4500;

function announce({ address: { address, port }, site }: Running): void {
  const url = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === "::" || address === "0.0.0.0";
  const network = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  printLine("Seedoku is ready.");
  printLine(`  On this machine:  ${url(isEverywhere ? "localhost" : address)}`);
  for (const each of isEverywhere ? network : [])
    printLine(`  On your network:  ${url(each.address)}`);
  printLine(`  Games are kept in ${site.store.location}`);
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
