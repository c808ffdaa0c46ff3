// The servers that Seedoku is measured against: peer-server.ts relay|boardgame PORT
import { createServer } from "node:http";
import { Server } from "socket.io";
import { loadPeer } from "../peer";

const [kind, port] = process.argv.slice(2);
const ready = (): void => void process.send?.("ready");
process.on("disconnect", () => process.exit());

interface BoardgameIo {
  Server: (options: object) => {
    app: { listen: (port: number, host: string, then: () => void) => void };
  };
}

if (kind === "relay") {
  // It checks nothing and stores nothing: the least that any socket.io server could do.
  const http = createServer();
  new Server(http).on("connection", (socket) => {
    const room = String(socket.handshake.query.room);
    void socket.join(room);
    socket.on("command", (command: object, answer: (ack: object) => void) => {
      socket.to(room).emit("events", [command]);
      answer({ ok: true });
    });
  });
  http.listen(Number(port), "127.0.0.1", ready);
} else {
  const move = (
    { G }: { G: { cells: number[] } },
    { cell = 0, digit = 0 }: { cell?: number; digit?: number },
  ): void => void (G.cells[cell] = digit);
  const game = {
    name: "sudoku",
    setup: () => ({ cells: new Array<number>(81).fill(0) }),
    moves: { set: { move, ignoreStaleStateID: true } },
    turn: { activePlayers: { all: null } },
    disableUndo: true,
  };
  (loadPeer("boardgame.io/server") as BoardgameIo)
    .Server({ games: [game], origins: [] })
    .app.listen(Number(port), "127.0.0.1", ready);
}
