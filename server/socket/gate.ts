import type { Namespace, Socket } from "socket.io";
import { problemOf, type Site } from "../site";

/** Serves a socket once `admit` has passed it. If that throws, the client's `connect_error` says why. */
export function gate<Admitted extends object>(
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
      (error: unknown) => {
        const { wire } = problemOf(site, error);
        next(Object.assign(new Error(wire.message), { data: wire }));
      },
    );
  });
  namespace.on("connection", (socket) => {
    const admitted = passed.get(socket);
    if (admitted) serve(socket, admitted);
  });
}
