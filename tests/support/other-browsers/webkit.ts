// WebKit, Safari's engine, by plain WebDriver. It has no headless mode, so it gets a screen of its own.
import { freePort, until } from "../scratch";
import { type Driven, launch } from "./driven";

export async function startWebkit(): Promise<Driven> {
  const port = await freePort();
  const end = launch("xvfb-run", [
    "--auto-servernum",
    "--server-args=-screen 0 1400x1000x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ]);
  async function call(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await until(() => call("/status").catch(() => false))
    .then(() => call("/session", { capabilities: {} }))
    .catch(async (error: unknown) => {
      await end();
      throw error;
    });
  const command = (path: string, body?: object) => call(`/session/${sessionId}/${path}`, body);
  return {
    open: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    perform: (source) => command("actions", { actions: [source] }),
    async chooseFile(selector, path) {
      const found = await command("element", { using: "css selector", value: selector });
      await command(`element/${Object.values<string>(found)[0]}/value`, { text: path });
    },
    resize: (width, height) => command("window/rect", { width, height }),
    screenshot: () => command("screenshot"),
    close: end,
  };
}
