import { io } from "socket.io-client";
import { expect, test } from "vitest";

import { until } from "../../support/scratch";
import { startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

const everythingStored = async ({ prisma }) => JSON.stringify(await everythingIn(prisma));

test("a guest gets a friendly name and a cookie, stays the same player, and can change name", async () => {
  const site = await startSite();
  const { body, headers } = await site.request("/api/session", { method: "POST" });
  expect(body.player.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
  expect(await everythingStored(site)).not.toContain(body.token);

  const bot = await site.join("coop/easy/names", body);
  const renamed = await site.request("/api/session", {
    body: { name: "Ann" },
    headers: { cookie: `seedoku_token=${body.token}` },
  });
  expect(renamed.body.player).toEqual({ ...body.player, name: "Ann" });
  expect((await bot.view()).players[0].name).toBe("Ann");
});

test("a bad token is refused, and a stale cookie is a new guest", async () => {
  const site = await startSite();
  expect(await site.request("/api/session", { body: {}, token: "wrong" })).toMatchObject({
    status: 401,
    body: { error: { code: "unauthenticated" } },
  });
  await expect(
    site.join("coop/easy/x", { player: { id: "", name: "" }, token: "wrong" }),
  ).rejects.toMatchObject({ code: "unauthenticated" });
  expect(
    (await site.request("/api/session", { body: {}, headers: { cookie: "seedoku_token=wrong" } }))
      .status,
  ).toBe(200);
});

test("writes and sockets that rely on the cookie check the Origin", async () => {
  const site = await startSite();
  const cookie = `seedoku_token=${(await site.player()).token}`;
  const from = async (origin: string) => {
    const socket = io(site.url, {
      query: { room: "coop/easy/x" },
      transports: ["websocket"],
      extraHeaders: { cookie, origin },
      forceNew: true,
    });
    const connected = await new Promise((resolve) =>
      socket
        .on("connect", () => resolve("ok"))
        .on("connect_error", (error) => resolve(error.data.code)),
    );
    socket.close();
    return [
      connected,
      (await site.request("/api/session", { body: { name: "X" }, headers: { cookie, origin } }))
        .status,
    ];
  };
  expect(await from(site.url)).toEqual(["ok", 200]);
  for (const origin of ["http://other.example", "http://127.0.0.1:1", "null"])
    expect(await from(origin)).toEqual(["wrong-origin", 403]);
});

test("a code moves me to another device, once, and not after ten minutes", async () => {
  const site = await startSite();
  const { player, token } = await site.player();
  const offer = async () => (await site.request("/api/me/transfer", { body: {}, token })).body.code;
  const redeem = (code: string) => site.request("/api/session/transfer", { body: { code } });
  const code = await offer();
  const answers = await Promise.all([redeem(code.toUpperCase()), redeem(code)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(answers.find(({ status }) => status === 200)?.body.player).toEqual(player);

  const stale = await offer();
  site.skip(10 * 60_000);
  expect((await redeem(stale)).status).toBe(404);
});

test("I can export my data and delete it, and my friend's game goes on", async () => {
  const site = await startSite();
  const ann = await site.daily("Annabelle", 60_000);
  const [mine, bob] = [
    await site.join("coop/easy/ours", ann.session),
    await site.join("coop/easy/ours", "Bob"),
  ];
  await mine.send({ type: "chat", text: "my secret" });
  await bob.send({ type: "chat", text: "his words" });
  await Promise.all(Array.from({ length: 400 }, () => mine.send({ type: "undo" })));
  await mine.fill(5);
  await ann.api("clubs", { body: { name: "Annabelle's club" } });

  const { text, body } = await ann.api("me/export");
  expect(body).toMatchObject({ player: { name: "Annabelle" }, results: [{ timeMs: 60_000 }] });
  expect([text.includes("my secret"), text.includes("his words")]).toEqual([true, false]);

  expect((await ann.api("me", { method: "DELETE" })).status).toBe(200);
  await until(() => mine.socket.disconnected);
  expect(await everythingStored(site)).not.toMatch(/Annabelle|my secret|daily\/easy/);
  expect((await ann.api("me/games")).status).toBe(401);
  await site.restart();
  await bob.fill();
  expect(await bob.view()).toMatchObject({ phase: "finished", players: [{ name: "Bob" }] });
  expect(bob.replica.chat).toMatchObject([{ text: "his words" }]);
});
