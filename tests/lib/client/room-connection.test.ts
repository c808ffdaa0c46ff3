import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { fakeBrowser } from "../../support/fake-browser";
import { freePort, until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "coop/hard/amber-otter-42";

/** A page takes its site and its cookie for granted. Here they are supplied. */
const page = vi.hoisted(() => ({ url: "", cookie: "" }));
vi.mock("socket.io-client", async (original) => {
  const real = await original<typeof import("socket.io-client")>();
  const io = (first, second) =>
    first !== "/"
      ? real.io(first, second)
      : real.io(page.url, {
          ...second,
          extraHeaders: {
            get cookie() {
              return page.cookie;
            },
          },
        });
  return { ...real, io };
});
beforeEach(() => void vi.resetModules());

async function browserAt(url: string, { keepsCookies = true } = {}) {
  const { items } = fakeBrowser();
  Object.assign(page, { url, cookie: "" });
  const realFetch = fetch;
  vi.stubGlobal("fetch", async (path: string, init: RequestInit) => {
    if (!path.startsWith("/")) return realFetch(path, init);
    const response = await realFetch(url + path, { ...init, headers: { cookie: page.cookie } });
    if (keepsCookies)
      page.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? page.cookie;
    return response;
  });
  const { RoomConnection } = await import("@/lib/client/room-connection");
  function open(room = ROOM) {
    const connection = new RoomConnection(room, false);
    connection.open();
    onTestFinished(() => connection.close());
    return connection;
  }
  const online = async (room = ROOM) => {
    const connection = open(room);
    await until(() => connection.state.get().status === "online");
    return connection;
  };
  return { items, open, online };
}

const firstEntry = ({ state }) => state.get().visible?.room.boards.shared?.entry[0];

test("offline, moves and chat wait and the rest is refused; a later page plays on from the device and sends them", async () => {
  const site = await startSite();
  const { open, online } = await browserAt(site.url);
  const first = await online();
  const url = page.url;
  page.url = `http://127.0.0.1:${await freePort()}`;
  window.dispatchEvent(new Event("offline"));
  await until(() => first.state.get().status === "reconnecting");
  void first.send({ type: "set", cell: 0, digit: 7 });
  void first.send({ type: "chat", text: "hello" });
  expect(await first.send({ type: "end" })).toMatchObject({ error: { code: "unavailable" } });
  expect(first.state.get()).toMatchObject({ waiting: 1, unsentChat: ["hello"] });
  first.close();

  const second = open();
  await until(() => firstEntry(second) === 7);
  second.close();
  page.url = url;
  await online();
  const friend = await site.join(ROOM);
  await until(async () => (await friend.view()).grid?.[0] === "7");
  expect(friend.replica).toMatchObject({ endedAt: null });
});

test("with cookies that aren't kept, it says so and stops making guests", async () => {
  const site = await startSite();
  const connection = (await browserAt(site.url, { keepsCookies: false })).open();
  expect((await until(() => connection.state.get().joinError)).message).toContain(
    "blocking cookies",
  );
  expect(await site.prisma.player.count()).toBe(2);
});

test("when the player's data is deleted elsewhere, the device forgets them", async () => {
  const site = await startSite();
  const { items, online } = await browserAt(site.url);
  const connection = await online();
  await connection.send({ type: "chat", text: "my secret" });
  window.dispatchEvent(new Event("pagehide"));
  expect(JSON.stringify(items)).toContain("my secret");
  await site.request("/api/me", { method: "DELETE", token: page.cookie.split("=")[1] });
  await until(() => connection.state.get().joinError);
  connection.close();
  expect(Object.keys(items)).toEqual(["seedoku:closed"]);
});

test("the moves that release 1.0 left on a device are sent, and its cached board is fetched again", async () => {
  const site = await startSite();
  const ann = await site.player("Ann");
  const { items, online } = await browserAt(site.url);
  page.cookie = `seedoku_token=${ann.token}`;
  const outbox = `seedoku:outbox:${ann.player.id}:${ROOM}:old`;
  Object.assign(items, {
    "seedoku:player": JSON.stringify(ann.player),
    "seedoku:replica": JSON.stringify({ room: ROOM, sight: {}, numbers: [], clockOffset: 0 }),
    [outbox]: JSON.stringify([{ round: 1, type: "set", cell: 0, digit: 7, client: "old", n: 1 }]),
  });
  await online();
  await until(() => !(outbox in items));
  expect((await (await site.join(ROOM)).view()).grid?.[0]).toBe("7");
});
