import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { hashScripts, setContentPolicy } from "@/server/http/content-policy";
import { cachePages } from "@/server/http/pages/cache";
import { newPlayer, request } from "../../support/http";
import { Bot } from "../../support/bot";
import { ServerProcess } from "../../support/server-process";

test("requests that come together share one render, a redirect is never shared, and Next learns nothing of the visitor", async () => {
  const asked = [];
  const handle = cachePages(async (page) => {
    const nth = asked.push(page);
    for (let turn = 0; turn < 20; turn++) await setImmediate();
    return {
      status: 200,
      headers: {},
      gzipped: gzipSync(String(nth)),
      hashes: [],
      isReusable: page.path !== "/race",
    };
  });
  const server = createServer((incoming, response) => {
    setContentPolicy(response, "localhost");
    void handle(incoming, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const get = async (path, headers = {}) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers })).text();
  const five = async (path) =>
    new Set(
      await Promise.all([1, 2, 3, 4, 5].map((n) => get(path, { cookie: `token=secret-${n}` }))),
    );

  expect((await five("/learn/pointing")).size).toBe(1);
  expect(await get("/learn/pointing", { "accept-encoding": "identity" })).toBe("1");
  expect(await get("/learn/pointing", { "accept-language": "de" })).toBe("2");
  expect((await five("/race")).size).toBe(5);
  expect(JSON.stringify(asked)).not.toContain("secret");
});

test("only a script that has the render's nonce is allowed", () => {
  const { html, hashes } = hashScripts(
    '<script src="/a.js" nonce="n0nce"></script><script>evil()</script><script nonce="n0nce">ours()</script>',
    "n0nce",
  );
  expect(hashes).toEqual([`'sha256-${createHash("sha256").update("ours()").digest("base64")}'`]);
  expect(html).not.toContain("n0nce");
});

test("on the real server, each visitor draws a room of their own, and a kept preview follows a rename and a deletion", async () => {
  const server = await ServerProcess.start();
  onTestFinished(() => server.stop());
  const drawn = async (headers) => {
    const answer = await fetch(`${server.url}/race`, { headers });
    return answer.url + (await answer.text());
  };
  for (const headers of [{}, { rsc: "1" }]) {
    const pages = await Promise.all([drawn(headers), drawn(headers)]);
    expect(
      new Set([...pages, await drawn(headers)].map((page) => /race\/easy\/[\w-]+/.exec(page)?.[0]))
        .size,
    ).toBe(3);
  }
  const { token } = (
    await Bot.join(server.url, "race/easy/kept", await newPlayer(server.url, "Before"))
  ).session;
  const preview = async () => (await fetch(`${server.url}/race/easy/kept`)).text();
  expect(await preview()).toContain("Before invites");
  await request(server.url, "/api/session", { token, body: { name: "After" } });
  expect(await preview()).toContain("After invites");
  await request(server.url, "/api/me", { token, method: "DELETE" });
  expect(await preview()).not.toContain("After");
});
