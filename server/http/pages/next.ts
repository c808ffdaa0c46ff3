import { createServer, type Server } from "node:http";
import { packagePath } from "../../runtime/package-root";
import type { Handler } from "../handler";

export interface Pages {
  readonly handle: Handler;
  close(): Promise<void>;
}

/** Next, on the caller's own thread. With `devServer` it is in development, and takes that server's reloads. */
export async function startNext(devServer?: Server): Promise<Pages> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  Object.assign(process.env, { NODE_ENV: devServer ? "development" : "production" });
  const { default: next } = await import("next");
  // Next would hang up on socket.io's upgrades, so it listens to a stand-in that gets only its own.
  const standIn = createServer();
  devServer?.on("upgrade", (request, socket, head) => {
    if (request.url?.startsWith("/_next/")) standIn.emit("upgrade", request, socket, head);
  });
  const app = next({ dev: devServer !== undefined, dir: packagePath(), httpServer: standIn });
  await app.prepare();
  return { handle: app.getRequestHandler(), close: () => app.close() };
}
