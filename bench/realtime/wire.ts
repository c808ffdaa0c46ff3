import { WebSocket } from "ws";

/**
 * A socket.io client cut down to its frames. On a small machine the full client would cost as much
 * as the server under test, and the benchmark would measure itself.
 */
export class Wire {
  onFrame: (frame: string) => void = () => undefined;
  bytesReceived = 0;
  readonly #socket: WebSocket;
  #awaited: {
    text: string;
    resolve: (frame: string) => void;
    reject: (error: Error) => void;
  } | null = null;

  /** `hello` is the packet that joins a namespace. */
  constructor(url: string, query: string, hello: string, headers: Record<string, string> = {}) {
    this.#socket = new WebSocket(
      `${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket&${query}`,
      { skipUTF8Validation: true, perMessageDeflate: false, headers },
    );
    this.#socket.on("error", (error) => this.#awaited?.reject(error));
    this.#socket.on("message", (data: Buffer) => {
      const frame = data.toString("latin1");
      this.bytesReceived += data.length;
      if (frame === "2") this.send("3");
      else if (frame.startsWith("0")) this.send(hello);
      else if (frame.startsWith("44")) this.#awaited?.reject(new Error(frame));
      else if (this.#awaited && frame.includes(this.#awaited.text)) {
        this.#awaited.resolve(frame);
        this.#awaited = null;
      } else this.onFrame(frame);
    });
  }

  send(frame: string): void {
    this.#socket.send(frame);
  }

  /** The next frame that holds this text. */
  next(text: string): Promise<string> {
    return new Promise((resolve, reject) => (this.#awaited = { text, resolve, reject }));
  }

  close(): void {
    this.#socket.terminate();
  }
}
