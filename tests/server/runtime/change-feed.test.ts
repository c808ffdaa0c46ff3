import { expect, test, vi } from "vitest";
import { Bus, type BusMessage } from "@/server/runtime/bus";
import { ChangeFeed } from "@/server/runtime/change-feed";
import { hashOf } from "@/server/store/db/secrets";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

test("a rename that a room could not record is tried again", async () => {
  const site = await startSite();
  const [ann, bob] = [
    await site.join("coop/easy/feed", "Ann"),
    await site.join("coop/easy/feed", "Bob"),
  ];
  const { store, changeFeed } = site.parts;
  const write = vi.spyOn(store.events, "write").mockRejectedValueOnce(new Error("disk"));
  await store.players.changeProfile(ann.id, { name: "Anna" });
  await changeFeed.poll();
  expect(write).toHaveBeenCalled();

  await until(() => bob.events.some((event) => event.type === "renamed" && event.name === "Anna"));
});

test("one poll brings every kind of change that another process has made, once", async () => {
  const site = await startSite();
  const { store, onError } = site.parts;
  const { player, token } = await site.player("Ann");
  const bus = new Bus(onError);
  const feed = new ChangeFeed(store.changes.since, await store.changes.cursor(), bus, onError);
  const heard: BusMessage[] = [];
  for (const type of ["renamed", "signed-out", "operator-action"] as const)
    bus.subscribe(type, (message) => heard.push(message));

  await store.players.changeProfile(player.id, { name: "Anna" });
  await store.devices.signOut(player.id, hashOf(token));
  await store.actions.take({ type: "bar", player: player.id }, "command line");
  await feed.poll();
  await feed.poll();
  expect(heard).toEqual([
    { type: "signed-out" },
    { type: "renamed", player: player.id, profile: { name: "Anna", avatar: player.avatar } },
    { type: "operator-action", action: { type: "bar", player: player.id } },
  ]);
});

test("a subscriber that fails is logged, and stops no other", async () => {
  const [onError, other] = [vi.fn(), vi.fn()];
  const bus = new Bus(onError);
  bus.subscribe("signed-out", () => JSON.parse("{"));
  bus.subscribe("signed-out", other);
  expect(await bus.publish({ type: "signed-out" })).toBe(false);
  expect([onError.mock.calls.length, other.mock.calls.length]).toEqual([1, 1]);
});
