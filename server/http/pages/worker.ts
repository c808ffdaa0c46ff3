// The entry point of the pages' thread. It has no port: each request reaches Next down a pipe in memory.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { duplexPair } from "node:stream";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { workerHandler, lowerPriority } from "../../runtime/thread";
import { hashScripts, nonceHeaders } from "../content-policy";
import { startNext } from "./next";

export interface PageRequest {
  readonly path?: string;
  readonly headers: IncomingHttpHeaders;
}

export interface PageResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly gzipped: Uint8Array;
  /** Those of its inline scripts. */
  readonly hashes: readonly string[];
  /** Whether the same request may get it again. A redirect may not, since it can draw a new seed. */
  readonly isReusable: boolean;
}

/** These are about one connection or one encoding, and mean nothing on another. */
const HOP_BY_HOP = [
  "content-length",
  "connection",
  "keep-alive",
  "upgrade",
  "transfer-encoding",
  "expect",
  "date",
];

const without = (headers: IncomingHttpHeaders, names: readonly string[]): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));

lowerPriority();
const { handle } = await startNext();
// Next would swallow it. This way it ends the thread, which is logged and replaced.
process.removeAllListeners("uncaughtException");
const server = createServer({ requireHostHeader: false }, (incoming, response) => {
  handle(incoming, response).catch((error: unknown) => response.destroy(error as Error));
});

export default workerHandler(async ({ path, headers }: PageRequest): Promise<PageResponse> => {
  const nonce = randomUUID();
  const [near, far] = duplexPair();
  server.emit(
    "connection",
    far.on("close", () => near.push(null)),
  );
  const asking = request({
    path,
    headers: { ...headers, ...nonceHeaders(nonce) },
    createConnection: () => near,
  });
  try {
    const [answer] = (await once(asking.end(), "response")) as [IncomingMessage];
    const { statusCode: status = 500 } = answer;
    const body = await text(answer);
    const isHtml = answer.headers["content-type"]?.startsWith("text/html");
    const { html, hashes } = isHtml ? hashScripts(body, nonce) : { html: body, hashes: [] };
    const sent = JSON.stringify(without(answer.headers, HOP_BY_HOP));
    return {
      status,
      headers: JSON.parse(sent.replaceAll(nonce, "")) as IncomingHttpHeaders,
      // A copy, so that the cache doesn't hold zlib's larger buffer.
      gzipped: new Uint8Array(gzipSync(html)),
      hashes,
      // Inside a page, Next sends a redirect or a failure with the status 200.
      isReusable: status === 200 && !/NEXT_REDIRECT|:E\{/.test(body),
    };
  } finally {
    far.destroy();
  }
});
