// Firefox, by WebDriver BiDi, which it speaks with no driver in between.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort, scratchFolder, until } from "../scratch";
import { type Driven, launch } from "./driven";

/** A new profile calls its maker's services. Through a proxy that isn't there, it reaches loopback alone. */
const PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": 1,
  "network.proxy.socks_remote_dns": true,
  "network.proxy.failover_direct": false,
};

async function connect(port: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`).on("error", () => undefined);
  await once(socket, "open");
  let calls = 0;
  return async (method: string, params: object) => {
    const id = ++calls;
    socket.send(JSON.stringify({ id, method, params }));
    for (;;) {
      const answer = JSON.parse(String((await once(socket, "message"))[0]));
      if (answer.error) throw new Error(`Firefox, ${method}: ${answer.error} ${answer.message}`);
      if (answer.id === id) return answer.result;
    }
  };
}

export async function startFirefox(program = "firefox-esr"): Promise<Driven> {
  const [port, profile] = [await freePort(), scratchFolder()];
  writeFileSync(
    join(profile, "user.js"),
    Object.entries(PREFERENCES)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
      .join(""),
  );
  const end = launch(program, [
    "--headless",
    "--profile",
    profile,
    `--remote-debugging-port=${port}`,
  ]);
  const call = await until(() => connect(port).catch(() => undefined)).catch(
    async (error: unknown) => {
      await end();
      throw error;
    },
  );
  await call("session.new", { capabilities: {} });
  const [{ context }] = (await call("browsingContext.getTree", {})).contexts;
  async function resultOf(expression: string) {
    const { result, exceptionDetails } = await call("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
    return result;
  }
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) => (await resultOf(expression)).value,
    perform: (source) => call("input.performActions", { context, actions: [source] }),
    async chooseFile(selector, path) {
      const { sharedId } = await resultOf(`document.querySelector(${JSON.stringify(selector)})`);
      await call("input.setFiles", { context, element: { sharedId }, files: [path] });
    },
    resize: (width, height) =>
      call("browsingContext.setViewport", { context, viewport: { width, height } }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
    close: end,
  };
}
