import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { Problem } from "../../lib/protocol/errors";
import { bearerOf } from "../callers";
import type { Site } from "../site";
import { sendJson, sendProblem } from "./api";

type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** What load balancers and monitors ask for, by path. */
export function monitoringRoutes({ config, metrics, health }: Site): ReadonlyMap<string, Answer> {
  return new Map<string, Answer>([
    ["/healthz", (_, response) => sendJson(response, 200, { status: "alive" })],
    [
      "/readyz",
      async (_, response) => {
        const trouble = await health.trouble();
        if (trouble === null) sendJson(response, 200, { status: "ready" });
        else sendProblem(response, new Problem("unavailable", trouble));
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
