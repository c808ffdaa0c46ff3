import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { decodeSegment } from "@/lib/links/key";
import { Problem, STATUSES } from "@/lib/protocol/errors";
import type { Session } from "@/lib/protocol/http";
import { bearerToken, requireSession } from "../access/callers";
import { deviceLabel } from "../access/device-label";
import type { Caller } from "../access/rate-limiter";
import type { Solver } from "../engine/solver-thread";
import { type Site, toProblem } from "../site";
import { readJsonBody } from "./body";
import { languageOf } from "./language";
import { openApiRoute } from "./openapi";
import { isOperator, operatorCookie } from "./operator-cookie";
import { JsonText, type RequestContext, type Route } from "./route";
import { CLUB_ROUTES } from "./routes/clubs";
import { CODE_ROUTES } from "./routes/codes";
import { DAILY_ROUTES } from "./routes/daily";
import { DEVICE_ROUTES } from "./routes/devices";
import { LEARN_ROUTES } from "./routes/learn";
import { OPERATOR_ROUTES } from "./routes/operator";
import { PLAYER_ROUTES } from "./routes/players";
import { PUZZLE_ROUTES } from "./routes/puzzles";
import { REPORT_ROUTES } from "./routes/reports";
import { ROUND_ROUTES } from "./routes/rounds";

const DOCUMENTED = [
  ...PLAYER_ROUTES,
  ...DEVICE_ROUTES,
  ...PUZZLE_ROUTES,
  ...LEARN_ROUTES,
  ...DAILY_ROUTES,
  ...CODE_ROUTES,
  ...ROUND_ROUTES,
  ...CLUB_ROUTES,
  ...REPORT_ROUTES,
];
/** The operator's routes are only for that page, and are not part of the public API. */
export const ROUTES: readonly Route[] = [
  ...DOCUMENTED,
  ...OPERATOR_ROUTES,
  openApiRoute(DOCUMENTED),
];

const JSON_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "cache-control": "no-store",
};

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, JSON_HEADERS).end(JSON.stringify(body));
}

/** As fast as the client reads, and no faster. */
async function sendChunks(response: ServerResponse, { chunks }: JsonText): Promise<void> {
  await pipeline(chunks, response.writeHead(200, JSON_HEADERS)).catch((error: unknown) => {
    // A client may hang up whenever it likes.
    if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  if (response.headersSent) return void response.destroy();
  const { code, message, forPlayers, phrase, retryAfterMs } = problem.wire;
  if (retryAfterMs !== undefined) response.setHeader("retry-after", Math.ceil(retryAfterMs / 1000));
  // A room's refusals have no status of their own: they conflict with the room's state.
  const statuses: Partial<Record<string, number>> = STATUSES;
  sendJson(response, statuses[code] ?? 409, {
    error: { code, message, forPlayers, phrase, retryAfterMs },
  });
}

function parametersOf({ path }: Route, pathname: string): Record<string, string> | null {
  const [wanted, given] = [path.split("/"), pathname.split("/")];
  if (
    wanted.length !== given.length ||
    wanted.some((part, index) => !part.startsWith(":") && part !== given[index])
  )
    return null;
  return Object.fromEntries(
    wanted.flatMap((part, index) =>
      part.startsWith(":") ? [[part.slice(1), decodeSegment(given[index])]] : [],
    ),
  );
}

/** The solver's tools, shared fairly among callers and limited by the time that each has had. */
function toolsFor({ solvers, limiter }: Site, callerOf: () => Caller): Solver {
  return solvers.tools.for(() => {
    const caller = callerOf();
    return {
      id: caller.player ?? caller.address,
      check: () => limiter.refuseIfSpent("solverTime", caller),
      charge: (ms) => limiter.charge("solverTime", caller, ms),
    };
  });
}

function contextOf(site: Site, request: IncomingMessage, response: ServerResponse): RequestContext {
  let found: Promise<Session | null> | undefined;
  const session = (): Promise<Session | null> => (found ??= site.callers.session(request));
  const caller = (): Caller => site.callers.of(request);
  return {
    site,
    caller,
    language: languageOf(request),
    device: deviceLabel(request.headers["user-agent"]),
    session,
    player: async () => requireSession(await session()).player,
    spend: (rate) => site.limiter.spend(rate, caller()),
    refund: (rate) => site.limiter.refund(rate, caller()),
    tools: toolsFor(site, caller),
    async setSession(given) {
      response.setHeader("set-cookie", await site.callers.cookiesFor(request, given));
    },
    isOperator: () => isOperator(site, request),
    setOperator(token) {
      response.setHeader("set-cookie", operatorCookie(site, request, token));
    },
  };
}

export async function handleApi(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const atPath = ROUTES.filter((each) => parametersOf(each, url.pathname));
  const route = atPath.find(
    ({ method }) => method === (request.method === "HEAD" ? "GET" : request.method),
  );
  try {
    if (atPath.length === 0)
      throw new Problem(
        "not-found",
        "There is no such route. They are listed at /api/openapi.json.",
      );
    if (!route) {
      const allowed = atPath.map(({ method }) => method).join(", ");
      response.setHeader("allow", allowed);
      throw new Problem("wrong-method", `This route takes ${allowed}.`);
    }
    // So that a page can refresh what it shows when the site's day ends.
    const { calendar } = site;
    response.setHeader("x-day-ends-in", calendar.endOf(calendar.today()) - calendar.now());
    const call = contextOf(site, request, response);
    await call.spend("requests");
    // Check even without a cookie, or another site could replace ours with a new guest's.
    if (route.method !== "GET" && bearerToken(request) === undefined)
      site.callers.checkOrigin(request);
    const given =
      route.method === "POST"
        ? await readJsonBody(request, site.bodies, site.proxies.address(request))
        : Object.fromEntries(url.searchParams);
    const answer = await route.handle({ ...given, ...parametersOf(route, url.pathname) }, call);
    if (answer instanceof JsonText) await sendChunks(response, answer);
    else sendJson(response, 200, answer);
  } catch (error) {
    sendProblem(response, toProblem(site, error));
  }
  site.metrics.requests.inc({ route: route?.path ?? "none", status: response.statusCode });
}
