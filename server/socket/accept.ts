import type { Namespace, Socket } from "socket.io";
import type { Problem } from "@/lib/protocol/errors";
import { toProblem, type Site } from "../site";

export const connectError = ({ wire }: Problem): Error =>
  Object.assign(new Error(wire.message), { data: wire });

/** Serves a socket once `admit` has passed it. If that throws, the client's `connect_error` says why. */
export function acceptConnections<Admitted extends object>(
  namespace: Namespace,
  site: Site,
  admit: (socket: Socket) => Promise<Admitted>,
  serve: (socket: Socket, admitted: Admitted) => void,
): void {
  const passed = new WeakMap<Socket, Admitted>();
  namespace.use((socket, next) => {
    admit(socket).then(
      (admitted) => {
        passed.set(socket, admitted);
        next();
      },
      (error: unknown) => next(connectError(toProblem(site, error))),
    );
  });
  namespace.on("connection", (socket) => {
    const admitted = passed.get(socket);
    if (admitted) serve(socket, admitted);
  });
}
