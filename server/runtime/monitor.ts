import { destination, type Logger, pino } from "pino";
import type { Config } from "../config";
import { Metrics } from "./metrics";

/** The site's log and metrics. */
export interface Monitor {
  readonly logger: Logger;
  readonly metrics: Metrics;
  /** Reports an error that doesn't stop the site. */
  readonly onError: (error: unknown) => void;
}

const MAX_ERRORS_PER_SECOND = 5;
const UNWRITTEN_BYTES = 1024 * 1024;

export function createMonitor({ logLevel }: Pick<Config, "logLevel">): Monitor {
  // A log that can't be written, on a full disk or to a closed terminal, must not end the site.
  const log = destination({ fd: 2, sync: true, maxLength: UNWRITTEN_BYTES }).on(
    "error",
    () => undefined,
  );
  const logger = pino({ level: logLevel }, log);
  const metrics = new Metrics();
  const justLogged = new Set<string>();
  function onError(error: unknown): void {
    metrics.errors.inc();
    // One fault fails every move at once, and a full disk is not helped by a flood of lines.
    const text = String(error);
    if (justLogged.has(text) || justLogged.size >= MAX_ERRORS_PER_SECOND) return;
    justLogged.add(text);
    setTimeout(() => justLogged.delete(text), 1000).unref();
    logger.error({ err: error }, "a fault; repeats within a second are only counted");
  }
  return { logger, metrics, onError };
}
