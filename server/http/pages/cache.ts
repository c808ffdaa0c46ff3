import type { IncomingMessage } from "node:http";
import { gunzipSync } from "node:zlib";
import { parse } from "cookie";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { DIFFICULTY_COOKIE, difficultyIn } from "@/lib/links/last-difficulty";
import { LANGUAGE_COOKIE } from "@/lib/words/languages";
import { allowScripts } from "../content-policy";
import type { Handler } from "../handler";
import { pageLanguageOf } from "../language";
import type { PageRequest, PageResponse } from "./worker";

const MOST_BYTES = 8_000_000;
/** A name in a preview doesn't stay in memory for long after its owner has gone. */
const KEPT_MS = 3_600_000;

/** What the handler says of the site, and what Next's router asks for. */
const PASSED_ON = [
  "x-site",
  "x-public-origin",
  "x-today",
  "x-site-name",
  "x-contact",
  "x-invitation",
  "rsc",
  "next-router-state-tree",
  "next-router-prefetch",
  "next-router-segment-prefetch",
  "next-url",
];

/** All that Next learns of a request. It is also the cache's key, so a page can hold nothing else of its visitor. */
function essentialsOf(request: IncomingMessage): PageRequest {
  const { url: path = "/", headers } = request;
  const essentials: Record<string, string> = {
    host: "localhost",
    "user-agent": "any",
    cookie: `${LANGUAGE_COOKIE}=${pageLanguageOf(request)}`,
  };
  for (const name of PASSED_ON)
    if (headers[name] !== undefined) essentials[name] = String(headers[name]);
  // An address such as /race draws a puzzle like the visitor's last.
  if (/^\/\w+(\?|$)/.test(path))
    essentials.cookie += `; ${DIFFICULTY_COOKIE}=${difficultyIn(parse(headers.cookie ?? "")[DIFFICULTY_COOKIE])}`;
  return { path, headers: essentials };
}

/** Renders each page once, and keeps it compressed. */
export function cachePages(render: (request: PageRequest) => Promise<PageResponse>): Handler {
  const kept = new LRUCache<string, PageResponse>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ gzipped }, key) => gzipped.length + key.length + 2000,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  const rendering = new Map<string, Promise<PageResponse>>();

  async function pageFor(request: PageRequest): Promise<PageResponse> {
    const key = JSON.stringify(request);
    const known = kept.get(key) ?? rendering.get(key);
    if (known) return (await known).isReusable ? known : render(request);
    const page = render(request).finally(() => rendering.delete(key));
    rendering.set(key, page);
    if ((await page).isReusable) kept.set(key, await page);
    return page;
  }

  return async (request, response) => {
    const { status, headers, gzipped, hashes } = await pageFor(essentialsOf(request));
    const takesGzip = new Negotiator(request).encoding(["gzip"]) !== undefined;
    const body = takesGzip ? gzipped : gunzipSync(gzipped);
    allowScripts(response, hashes);
    response
      .writeHead(status, {
        ...headers,
        vary: [headers.vary ?? [], "Accept-Encoding"].flat().join(", "),
        "content-length": body.length,
        ...(takesGzip && { "content-encoding": "gzip" }),
      })
      .end(body);
  };
}
