import { expect, test } from "vitest";
import { RoomQueue } from "@/server/rooms/queue";
import { MemoryLog } from "../../simulation/memory-log";

test("a turn that throws leaves nothing in the log, and the turns around it go through", async () => {
  const log = new MemoryLog();
  const quiet = {
    prepare: async () => undefined,
    committed: () => undefined,
    reloaded: () => undefined,
  };
  const queue = new RoomQueue(
    "id",
    { mode: "race", difficulty: "easy", name: "x" },
    { log, now: () => 0 },
    quiet,
  );
  const say = (text: string) =>
    queue.write((draft) => {
      draft.record([{ type: "chat", member: "ann", text }]);
      if (text === "broken") throw new Error(text);
    });
  const outcomes = await Promise.allSettled(["first", "second", "broken", "last"].map(say));
  expect(outcomes.map(({ status }) => status === "fulfilled")).toEqual([true, true, false, true]);
  expect(log.events).toMatchObject([{ seq: 1 }, { seq: 2 }, { seq: 3, text: "last" }]);
});
