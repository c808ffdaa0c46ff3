import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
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
const FILES_KEPT = 500;
const BUILT_FILE = /^\/_next\/static(\/[\w~-][\w.~-]*)+$/;

const bestEncodingIn = (accepted = ""): string | undefined =>
  ["br", "gzip"].find((name) =>
    new RegExp(`\\b${name}\\b(?!;\\s*q=0(?!\\.0*[1-9]))`).test(accepted),
  );

/** `scripts/build.js` leaves these beside the scripts and styles. */
const packedCopyOf = (path: string, encoding: string): Promise<Buffer | null> =>
  readFile(packagePath(`${path.replace("/_next", ".next")}.${encoding}`)).catch(() => null);

/** Serves the pages from a thread of their own, since one takes as long to render as hundreds of moves. */
export function startPages(onError: (error: unknown) => void): Pages {
  if (!existsSync(packagePath(".next", "BUILD_ID")))
    throw new SetupError("The pages have not been built. Run npm start, or npm run build.");
  const thread = new Thread<PageRequest, PageAnswer>("pages", { atOnce: 4, onError });
  // A build's files never change, so each is read once.
  const files = new LRUCache<string, Promise<PageAnswer>>({ max: FILES_KEPT });

  const inTurn = pacer(8);

  async function ask(request: PageRequest): Promise<PageAnswer> {
    if (thread.waiting >= MOST_WAITING)
      throw new Problem("unavailable", "The site is very busy. Try again in a moment.");
    return thread.run(request);
  }

  async function readFileOf(path: string, encoding: string | undefined): Promise<PageAnswer> {
    const answer = await ask({ method: "GET", path, headers: { host: "localhost" } });
    const packed = encoding && answer.status === 200 && (await packedCopyOf(path, encoding));
    if (!packed) return answer;
    const headers = {
      "content-encoding": encoding,
      "content-length": String(packed.length),
      vary: "Accept-Encoding",
    };
    return { status: 200, headers: { ...answer.headers, ...headers }, body: packed };
  }

  function answerTo({ method, url: path = "/", headers }: IncomingMessage): Promise<PageAnswer> {
    const isPlainFile = method === "GET" && BUILT_FILE.test(path) && !headers.range;
    if (!isPlainFile) return ask({ method, path, headers });
    const encoding = bestEncodingIn(headers["accept-encoding"]);
    const key = `${encoding ?? "identity"} ${path}`;
    const known = files.get(key);
    if (known) return known;
    const answer = readFileOf(path, encoding);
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
