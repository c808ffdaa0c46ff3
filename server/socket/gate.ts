import type { Socket } from "socket.io";
import { problemOf, type Site } from "../site";

/** Lets a socket in once `admit` has passed. If it throws, the client's `connect_error` says why. */
export const gate =
  (site: Site, admit: (socket: Socket) => Promise<void>) =>
  (socket: Socket, next: (error?: Error) => void): void => {
    admit(socket).then(next as () => void, (error: unknown) => {
      const { wire } = problemOf(site, error);
      next(Object.assign(new Error(wire.message), { data: wire }));
    });
  };
