import { existsSync } from "node:fs";
import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import { packagePath } from "../../runtime/package-root";
import { SetupError } from "../../runtime/setup-error";
import { Thread } from "../../runtime/thread";
import { cachePages } from "./cache";
import type { Pages } from "./next";
import { withStaticFiles } from "./static-files";
import type { PageRequest, PageResponse } from "./worker";

const MAX_WAITING = 10_000;

/** Serves the pages from a thread of their own, since one takes as long to render as hundreds of moves. */
export function startPages(onError: (error: unknown) => void): Pages {
  if (!existsSync(packagePath(".next", "BUILD_ID")))
    throw new SetupError("The pages have not been built. Run npm start, or npm run build.");
  const thread = new Thread<PageRequest, PageResponse>("pages", {
    concurrency: 4,
    onError,
    staysUp: true,
  });

  function render(request: PageRequest): Promise<PageResponse> {
    if (thread.waiting >= MAX_WAITING)
      throw new Problem("unavailable", phrase("The site is very busy. Try again in a moment."));
    return thread.run(request);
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
    handle: withStaticFiles(cachePages(render)),
    close() {
      isClosed = true;
      return thread.close();
    },
  };
}
