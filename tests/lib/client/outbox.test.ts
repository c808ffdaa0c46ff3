import { expect, test } from "vitest";
import { Outbox } from "@/lib/client/outbox";
import { fakeBrowser } from "../../support/fake-browser";

const undo = (client: string, n: number) => ({ type: "undo", client, n }) as const;
const outbox = (client: string, room = "solo/easy/a", player = "ann") =>
  new Outbox(player, room, client);

test("a tab takes on what earlier tabs left, oldest first, and only for its own player and room", () => {
  fakeBrowser();
  outbox("2").save([undo("2", 1)]);
  outbox("1").save([undo("1", 4), undo("1", 5)]);
  outbox("3", "solo/easy/b").save([undo("3", 1)]);
  outbox("4", "solo/easy/a", "bob").save([undo("4", 1)]);
  expect(outbox("5").adopt()).toEqual([undo("1", 4), undo("1", 5), undo("2", 1)]);
});

test("what was taken on stays until it is answered, and what its own tab has added since stays too", () => {
  fakeBrowser();
  const [first, second] = [outbox("1"), outbox("2")];
  first.save([undo("1", 1)]);
  second.save(second.adopt());
  expect(outbox("3").adopt()).toEqual([undo("1", 1)]);
  first.save([undo("1", 1), undo("1", 2)]);
  second.save([]);
  expect(outbox("3").adopt()).toEqual([undo("1", 2)]);
});

test("an outbox that is empty leaves nothing on the device", () => {
  const { items } = fakeBrowser();
  const own = outbox("1");
  own.save([undo("1", 1)]);
  own.save([]);
  expect(Object.keys(items)).toEqual([]);
});
