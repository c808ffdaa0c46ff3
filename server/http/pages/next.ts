import { createServer, type Server } from "node:http";
import { packagePath } from "../package-root";
import type { Handler } from "./handler";

export interface Pages {
  readonly handle: Handler;
  close(): Promise<void>;
}

export async function startPages(server: Server, dev: boolean): Promise<Pages> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  // Next would hang up on socket.io's upgrades, so it listens to a stand-in that gets only its own.
  const standIn = createServer();
  server.on("upgrade", (request, socket, head) => {
    if (dev && request.url?.startsWith("/_next/")) standIn.emit("upgrade", request, socket, head);
  });
  const app = next({ dev, dir: packagePath(), httpServer: standIn });
  await app.prepare();
  return { handle: app.getRequestHandler(), close: () => app.close() };
}
