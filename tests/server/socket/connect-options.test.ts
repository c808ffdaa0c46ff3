import { expect, test } from "vitest";
import { PAGE_VERSION } from "@/lib/protocol/version";
import type { BareClient } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const COOP = "coop/easy/options";

test("a page of another version is told to reload", async () => {
  const site = await startSite();
  await expect(site.join(COOP, "Ann", {}, { version: PAGE_VERSION + 1 })).rejects.toMatchObject({
    code: "outdated",
  });
});

test("so is a page that names no version, and sends an option that is gone", async () => {
  const site = await startSite();
  await expect(
    site.joinBare(COOP, "Ann", {}, { token: undefined, stayed: false }),
  ).rejects.toMatchObject({
    code: "outdated",
    message: expect.stringContaining("Reload the page"),
  });
});

test("a program may add fields of its own, and gets a replica only if it asks", async () => {
  const site = await startSite();
  const plain = await site.joinBare(COOP, "Ann", {}, { mine: true });
  const asking = await site.joinBare(COOP, "Bob", {}, { version: PAGE_VERSION });
  expect(Object.keys(plain.snapshot)).toEqual(["seq", "now", "view"]);
  expect(asking.snapshot.replica?.visible.me).toBe(asking.id);
});

test("pages and programs get the same messages, and `batch` only puts whereabouts in a list", async () => {
  const site = await startSite();
  const clients = [
    await site.joinBare(COOP),
    await site.joinBare(COOP, "Batched", {}, { batch: true }),
    await site.join(COOP),
  ];
  const mover = await site.join(COOP);
  await until(() => clients.every(({ attendees }) => attendees.length === 4));
  mover.socket.emit("whereabouts", { away: false, cell: 7 });
  const lastOf = ({ heard }: BareClient) => heard.findLast(([name]) => name === "whereabouts")?.[1];
  await until(() => clients.every(lastOf));

  const moved = { player: mover.id, away: false, cell: 7 };
  expect(clients.map(lastOf)).toEqual([moved, [moved], [moved]]);
  for (const { heard } of clients)
    expect(new Set(heard.map(([name]) => name))).toEqual(
      new Set(["snapshot", "presence", "events", "whereabouts"]),
    );
});

test.each([
  ["from its own time, for a client that reports catching up", { reportsCaughtUp: true }, 30_000],
  ["from its arrival, for one that doesn't", {}, 40_000],
])("a move that was delayed on an open connection counts %s", async (_, options, timeMs) => {
  const site = await startSite();
  const ann = await site.joinBare("solo/easy/options", "Ann", {}, options);
  site.skip(40_000);
  await ann.fill(81, { madeAt: site.now() - 10_000 });
  expect((await ann.view()).players[0].timeMs).toBe(timeMs);
});

test("an option that is not right is refused by name", async () => {
  const site = await startSite();
  await expect(site.joinBare(COOP, "Ann", {}, { batch: "yes" })).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining("auth.batch"),
  });
});
