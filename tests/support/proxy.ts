import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between a browser and a server on loopback, and can fail as networks and proxies do. */
export async function startProxy(url: string) {
  const sockets = new Set<Socket>();
  let state: "working" | "silent" | "bad gateway" | "dropping WebSockets" = "working";
  const server = createServer((near) => {
    const track = (socket: Socket) =>
      sockets.add(socket.on("error", () => undefined).on("close", () => sockets.delete(socket)));
    track(near);
    if (state === "bad gateway")
      return void near.once("data", () =>
        near.end(
          "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 11\r\nConnection: close\r\n\r\nBad Gateway",
        ),
      );
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    track(far);
    let isDropped = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (chunk) => {
        isDropped ||=
          state === "dropping WebSockets" && /^upgrade: websocket/im.test(String(chunk));
        if (state !== "silent" && !isDropped) to.write(chunk);
      });
      from.on("close", () => state !== "silent" && to.end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    become(next: typeof state) {
      state = next;
      if (next !== "silent") for (const socket of sockets) socket.destroy();
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
