import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { Problem } from "../../lib/protocol/errors";
import { bearerOf } from "../callers";
import type { Site } from "../site";
import { probe } from "../store/upkeep";
import { sendJson, sendProblem } from "./api";

type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

const PROBE_EVERY_MS = 500;
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The routes for whoever runs the site, by path. */
export function operations({ config, metrics, store }: Site): ReadonlyMap<string, Answer> {
  // Anyone may ask, so askers share one probe.
  let latest = { at: -Infinity, works: Promise.resolve(false) };
  function isReady(): Promise<boolean> {
    if (performance.now() - latest.at > PROBE_EVERY_MS)
      latest = {
        at: performance.now(),
        works: probe(store.database).then(
          () => true,
          () => false,
        ),
      };
    return store.log.isFailing ? Promise.resolve(false) : latest.works;
  }

  return new Map<string, Answer>([
    ["/healthz", (_, response) => sendJson(response, 200, { status: "alive" })],
    [
      "/readyz",
      async (_, response) => {
        if (await isReady()) sendJson(response, 200, { status: "ready" });
        else
          sendProblem(response, new Problem("unavailable", "The database is not taking writes."));
      },
    ],
    [
      "/metrics",
      async (request, response) => {
        if (
          config.metricsToken !== undefined &&
          !timingSafeEqual(digest(bearerOf(request) ?? ""), digest(config.metricsToken))
        ) {
          return sendProblem(
            response,
            new Problem("unauthenticated", "The metrics need the operator's token."),
          );
        }
        const text = await metrics.registry.metrics();
        response.writeHead(200, { "content-type": metrics.registry.contentType }).end(text);
      },
    ],
  ]);
}
