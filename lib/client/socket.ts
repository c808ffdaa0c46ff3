import { io, type ManagerOptions, type Socket, type SocketOptions } from "socket.io-client";

const WEBSOCKET_FIRST = ["websocket", "polling"];

/** A socket to the site, by whichever transport gets through. */
export function openSocket(
  namespace: string,
  options: Partial<ManagerOptions & SocketOptions>,
): Socket {
  const socket = io(namespace, {
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    timeout: 8000,
    forceNew: true,
    ...options,
  });
  const manager = socket.io;
  // Some filters drop a WebSocket's handshake without refusing it, and engine.io falls back only on an error.
  manager.on("error", ({ message }) => {
    if (message !== "timeout") return;
    const { transport } = manager.engine;
    manager.opts.transports =
      transport.name === "websocket" ? ["polling", "websocket"] : WEBSOCKET_FIRST;
    // A WebSocket that is still opening would block later ones to this host.
    transport.close();
  });
  return socket;
}
