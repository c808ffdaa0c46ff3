import { destination, type Logger, pino } from "pino";
import type { Config } from "./config";
import { Metrics } from "./metrics";

/** How a site tells its operator what is going on. */
export interface Monitor {
  readonly logger: Logger;
  readonly metrics: Metrics;
  /** For a fault that the site lives through. */
  readonly onError: (error: unknown) => void;
}

export function createMonitor({ logLevel }: Pick<Config, "logLevel">): Monitor {
  const logger = pino({ level: logLevel }, destination({ fd: 2, sync: true }));
  const metrics = new Metrics();
  let loggedAt = -Infinity;
  function onError(error: unknown): void {
    metrics.errors.inc();
    // One fault fails every move at once, and a full disk is not helped by a flood of lines.
    if (performance.now() - loggedAt < 1000) return;
    loggedAt = performance.now();
    logger.error({ err: error }, "a fault; repeats within a second are only counted");
  }
  return { logger, metrics, onError };
}
