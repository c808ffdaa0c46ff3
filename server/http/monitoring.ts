import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { Problem } from "@/lib/protocol/errors";
import { bearerToken } from "../access/callers";
import { isLocal } from "../access/proxies";
import type { Site } from "../site";
import { sendJson, sendProblem } from "./api";

type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

function whyNoMetrics(request: IncomingMessage, token: string | undefined): string | null {
  if (token === undefined)
    return isLocal(request)
      ? null
      : "The metrics are for this machine alone, unless SEEDOKU_METRICS_TOKEN is set.";
  const isRight = timingSafeEqual(digest(bearerToken(request) ?? ""), digest(token));
  return isRight ? null : "The metrics need the operator's token.";
}

export function monitoringRoutes({ config, metrics, health }: Site): ReadonlyMap<string, Answer> {
  return new Map<string, Answer>([
    ["/healthz", (_, response) => sendJson(response, 200, { status: "alive" })],
    [
      "/readyz",
      async (_, response) => {
        const trouble = await health.problem();
        if (trouble === null) sendJson(response, 200, { status: "ready" });
        else sendProblem(response, new Problem("unavailable", trouble));
      },
    ],
    [
      "/metrics",
      async (request, response) => {
        const refusal = whyNoMetrics(request, config.metricsToken);
        if (refusal !== null) return sendProblem(response, new Problem("unauthenticated", refusal));
        const text = await metrics.registry.metrics();
        response.writeHead(200, { "content-type": metrics.registry.contentType }).end(text);
      },
    ],
  ]);
}
