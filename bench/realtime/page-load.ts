import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

export async function download(url: URL | string, agent: Agent): Promise<Buffer> {
  const asking = get(url, { agent, headers: { "accept-encoding": "gzip" } });
  const [answer] = (await once(asking, "response")) as [IncomingMessage];
  if (answer.statusCode !== 200)
    throw new Error(`${String(url)} gave ${String(answer.statusCode)}`);
  return buffer(answer);
}

/** Fetches a page as a browser would; on a first visit, with all the files that it names. */
export async function loadPage(url: string, { isFirstVisit = false } = {}): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const page = await download(url, agent);
  const files = isFirstVisit
    ? gunzipSync(page)
        .toString()
        .match(/\/_next\/static\/[\w./~-]+/g)
    : [];
  await Promise.all([...new Set(files)].map((file) => download(new URL(file, url), agent)));
  agent.destroy();
}
