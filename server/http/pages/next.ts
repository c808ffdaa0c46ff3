import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { createServer, type Server } from "node:http";
import type { PageCatalogue } from "@/lib/words/in-node";
import { packagePath } from "../../runtime/package-root";
import { allowScripts, nonceHeaders } from "../content-policy";
import type { Handler } from "../handler";
import { pageLanguageOf } from "../language";
import { catalogueOf } from "./catalogues";

export interface Pages {
  readonly handle: Handler;
  close(): Promise<void>;
}

/** Starts Next on the calling thread. With `devServer` it runs in development, with hot reloading. */
export async function startNext(devServer?: Server): Promise<Pages> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  Object.assign(process.env, { NODE_ENV: devServer ? "development" : "production" });
  const { default: next } = await import("next");
  // Next would close socket.io's upgrades, so it gets a dummy server that sees only its own.
  const standIn = createServer();
  devServer?.on("upgrade", (request, socket, head) => {
    if (request.url?.startsWith("/_next/")) standIn.emit("upgrade", request, socket, head);
  });
  const app = next({ dev: devServer !== undefined, dir: packagePath(), httpServer: standIn });
  await app.prepare();
  const handle = app.getRequestHandler();
  const catalogues = (globalThis.pageCatalogues ??= new AsyncLocalStorage<PageCatalogue>());
  return {
    handle(request, response) {
      if (devServer) {
        const nonce = randomUUID();
        Object.assign(request.headers, nonceHeaders(nonce));
        // React's development build rebuilds stack traces with eval.
        allowScripts(response, [`'nonce-${nonce}'`, "'unsafe-eval'"]);
      }
      return catalogues.run(catalogueOf(pageLanguageOf(request)), () => handle(request, response));
    },
    close: () => app.close(),
  };
}
