import { existsSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import { Problem } from "../../../lib/protocol/errors";
import { pacer } from "../../pacer";
import { packagePath } from "../../package-root";
import { SetupError } from "../../setup-error";
import { Thread } from "../../thread";
import type { Pages } from "./next";
import type { PageAnswer, PageRequest } from "./worker";

const MOST_WAITING = 10_000;
const FILES_KEPT = 300;

/** Serves the pages from a thread of their own, since one takes as long to render as hundreds of moves. */
export function startPages(onError: (error: unknown) => void): Pages {
  if (!existsSync(packagePath(".next", "BUILD_ID")))
    throw new SetupError("The pages have not been built. Run npm start, or npm run build.");
  const thread = new Thread<PageRequest, PageAnswer>("pages", { atOnce: 4, onError });
  // A build's files never change, so each is read and compressed once.
  const files = new LRUCache<string, Promise<PageAnswer>>({ max: FILES_KEPT });

  const inTurn = pacer(8);

  async function ask(request: PageRequest): Promise<PageAnswer> {
    if (thread.waiting >= MOST_WAITING)
      throw new Problem("unavailable", "Seedoku is very busy. Try again in a moment.");
    return thread.run(request);
  }

  function answerTo({ method, url: path = "/", headers }: IncomingMessage): Promise<PageAnswer> {
    const isPlainFile = method === "GET" && /^\/_next\/static\/[^?]+$/.test(path) && !headers.range;
    if (!isPlainFile) return ask({ method, path, headers });
    const encoding = /\bgzip\b(?!;\s*q=0(?!\.0*[1-9]))/.test(headers["accept-encoding"] ?? "")
      ? "gzip"
      : "identity";
    const key = `${encoding} ${path}`;
    const known = files.get(key);
    if (known) return known;
    const answer = ask({
      method,
      path,
      headers: { host: "localhost", "accept-encoding": encoding },
    });
    files.set(key, answer);
    answer.then(
      ({ status }) => status === 200 || files.delete(key),
      () => files.delete(key),
    );
    return answer;
  }

  // Games don't wait for Next to load, and the first visitor finds it warm. If it can't
  // load, the error is left uncaught and ends the process.
  let isClosed = false;
  thread
    .run({ path: "/", headers: { host: "localhost", "x-site": "http://localhost" } })
    .catch((error: unknown) => {
      if (!isClosed) throw error;
    });
  return {
    async handle(request, response) {
      const { status, headers, body } = await answerTo(request);
      await inTurn();
      const isUnchanged =
        status === 200 && (request.headers["if-none-match"] ?? null) === headers.etag;
      if (isUnchanged) response.writeHead(304, headers).end();
      else response.writeHead(status, headers).end(body);
    },
    close() {
      isClosed = true;
      return thread.close();
    },
  };
}
