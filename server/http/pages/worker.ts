// The entry point of the pages' thread. It has no port: each request reaches Next down a pipe in memory.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { workerHandler, lowerPriority } from "../../runtime/thread";
import { startNext } from "./next";

export interface PageRequest {
  readonly method?: string;
  readonly path?: string;
  readonly headers: IncomingHttpHeaders;
}

export interface PageResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Uint8Array;
}

/** These are about one connection, and mean nothing on another. */
const HOP_BY_HOP = ["connection", "keep-alive", "upgrade", "transfer-encoding", "expect", "date"];

const without = (headers: IncomingHttpHeaders, names: readonly string[]): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));

lowerPriority();
const { handle } = await startNext();
// Next would swallow it. This way it ends the thread, which is logged and replaced.
process.removeAllListeners("uncaughtException");
const server = createServer({ requireHostHeader: false }, (incoming, response) => {
  handle(incoming, response).catch((error: unknown) => response.destroy(error as Error));
});

export default workerHandler(
  async ({ method, path, headers }: PageRequest): Promise<PageResponse> => {
    const [near, far] = duplexPair();
    server.emit(
      "connection",
      far.on("close", () => near.push(null)),
    );
    const asking = request({
      method,
      path,
      headers: without(headers, [...HOP_BY_HOP, "content-length"]),
      createConnection: () => near,
    });
    try {
      const [answer] = (await once(asking.end(), "response")) as [IncomingMessage];
      return {
        status: answer.statusCode ?? 500,
        headers: without(answer.headers, HOP_BY_HOP),
        body: await buffer(answer),
      };
    } finally {
      far.destroy();
    }
  },
);
