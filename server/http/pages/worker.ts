// The entry point of the pages' thread. It has no port: each request reaches Next down a pipe in memory.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { answering, giveWay } from "../../thread";
import { startNext } from "./next";

export interface PageRequest {
  readonly method?: string;
  readonly path?: string;
  readonly headers: IncomingHttpHeaders;
}

export interface PageAnswer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Uint8Array;
}

/** These are about one connection, and mean nothing on another. */
const HOP_BY_HOP = ["connection", "keep-alive", "upgrade", "transfer-encoding", "expect", "date"];

const without = (headers: IncomingHttpHeaders, names: readonly string[]): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));

/** Next has no page for a 412 or a 416, and answers 500 with the headers of the file that it refused. */
function withTrueStatus(asked: IncomingHttpHeaders, answer: PageAnswer): PageAnswer {
  const { "accept-ranges": isFile, "content-range": range } = answer.headers;
  if (answer.status !== 500 || !isFile) return answer;
  const body = new Uint8Array();
  if (range) return { status: 416, headers: { "content-range": range }, body };
  const hasCondition = "if-match" in asked || "if-unmodified-since" in asked;
  return hasCondition ? { status: 412, headers: {}, body } : answer;
}

giveWay();
const { handle } = await startNext();
// Next would swallow it. This way it ends the thread, which is logged and replaced.
process.removeAllListeners("uncaughtException");
const server = createServer({ requireHostHeader: false }, (incoming, response) => {
  handle(incoming, response).catch((error: unknown) => response.destroy(error as Error));
});

export default answering(async ({ method, path, headers }: PageRequest): Promise<PageAnswer> => {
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
    return withTrueStatus(headers, {
      status: answer.statusCode ?? 500,
      headers: without(answer.headers, HOP_BY_HOP),
      body: await buffer(answer),
    });
  } finally {
    far.destroy();
  }
});
