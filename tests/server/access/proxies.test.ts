import { request as send } from "node:http";
import { expect, test } from "vitest";
import { operatorOf } from "../../support/operator";
import { startSite } from "../../support/site";

/** `fetch` would not send another Host. */
const ask = ({ url }: { url: string }, method: string, path: string, headers = {}) =>
  new Promise<{ status?: number; cookie: string; keepAlive: string }>((resolve, reject) => {
    send(url + path, { method, headers }, (response) => {
      const { "set-cookie": cookie, "keep-alive": keepAlive } = response.resume().headers;
      resolve({
        status: response.statusCode,
        cookie: String(cookie),
        keepAlive: String(keepAlive),
      });
    })
      .on("error", reject)
      .end();
  });

test("with no token, the metrics answer only direct requests from this machine", async () => {
  const site = await startSite();
  expect((await ask(site, "GET", "/metrics")).status).toBe(200);
  for (const headers of [
    { "x-forwarded-for": "127.0.0.1" },
    { "x-forwarded-proto": "https" },
    { "x-real-ip": "203.0.113.9" },
    { forwarded: "for=203.0.113.9" },
    { host: "sudoku.example.org" },
  ])
    expect((await ask(site, "GET", "/metrics", headers)).status).toBe(401);
});

test("behind a proxy on this machine, one visitor's wrong keys lock out nobody else", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on", SEEDOKU_ADDRESS_SCALE: "0.1" });
  const guessFrom = async (address: string) =>
    (
      await site.request("/api/session/recover", {
        body: { key: "wrong" },
        headers: { "x-forwarded-for": address },
      })
    ).status;
  for (let guess = 0; guess < 6; guess++) await guessFrom("203.0.113.1");
  expect([await guessFrom("203.0.113.1"), await guessFrom("203.0.113.2")]).toEqual([429, 404]);
});

test("the cookie is Secure for the public https address, whatever the proxy says, and not at home", async () => {
  const site = await startSite({
    SEEDOKU_PUBLIC_URL: "https://sudoku.example.org",
    SEEDOKU_TRUSTED_PROXIES: "none",
  });
  const cookieAt = async (host: string) =>
    (await ask(site, "POST", "/api/session", { host })).cookie;
  expect(await cookieAt("Sudoku.example.org")).toContain("Secure");
  expect(await cookieAt("192.168.1.5:3000")).toMatch(/^seedoku_(?!.*Secure)/);
});

test("the operator is told of an untrusted address that keeps forwarding requests", async () => {
  const site = await startSite({ SEEDOKU_TRUSTED_PROXIES: "10.0.0.1" });
  const operator = await operatorOf(site);
  const toldAfter = async (requests: number) => {
    for (let sent = 0; sent < requests; sent++)
      await ask(site, "GET", "/healthz", { "x-forwarded-for": "203.0.113.1" });
    return (await operator.api("overview")).body.untrustedProxy;
  };
  expect([await toldAfter(1), await toldAfter(20)]).toEqual([null, "127.0.0.1"]);
});

test("an idle connection is kept for longer than Caddy keeps its own", async () => {
  const { keepAlive } = await ask(await startSite(), "GET", "/healthz");
  expect(Number(/timeout=(\d+)/.exec(keepAlive)?.[1])).toBeGreaterThan(120);
});
