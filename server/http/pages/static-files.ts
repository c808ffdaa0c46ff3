import { readdirSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import serveCompressed from "express-static-gzip";
import { packagePath } from "../../runtime/package-root";
import type { Handler } from "../handler";

const BUILT = "/_next/static";

type FileError = Error & { readonly status: number };

/** Serves `public` and the pages' built files, and passes any other request to `next`. */
export function withStaticFiles(next: Handler): Handler {
  const publicFiles = readdirSync(packagePath("public")).map((name) => `/${name}`);
  const servePublic = serveCompressed(packagePath("public"));
  // `scripts/build.js` leaves compressed copies beside the scripts and styles.
  const serveBuilt = serveCompressed(packagePath(".next", "static"), {
    enableBrotli: true,
    orderPreference: ["br"],
    index: false,
    serveStatic: { immutable: true, maxAge: "1y", index: false, redirect: false },
  });

  return async (request: IncomingMessage, response: ServerResponse) => {
    const [path] = (request.url ?? "").split("?");
    const isBuilt = path.startsWith(`${BUILT}/`);
    if (!isBuilt && !publicFiles.includes(path)) return next(request, response);
    const file = isBuilt ? path.slice(BUILT.length) : path;
    // The library expects a request as Express hands it to a mounted folder.
    Object.assign(request, { url: file, path: file });
    (isBuilt ? serveBuilt : servePublic)(request, response, (error?: FileError) => {
      if (response.headersSent) return void response.destroy();
      for (const name of ["content-encoding", "cache-control"]) response.removeHeader(name);
      response.writeHead(error?.status ?? 404).end();
    });
  };
}
