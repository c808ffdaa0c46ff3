import { expect, test } from "vitest";
import { apply } from "@/lib/room/apply";
import type { EventBody } from "@/lib/room/events";
import { followUps } from "@/lib/room/follow-ups";
import { admit, reseat } from "@/lib/room/members/seating";
import { emptyRoom } from "@/lib/room/room";

test("after 500 rounds of passers-by, none of whom has been gone a minute, a room holds 200 spectators", () => {
  let room = emptyRoom("race");
  function record(events: readonly EventBody[]) {
    for (const event of events) room = apply(room, { ...event, seq: room.seq + 1, at: 0 });
    if (events.length > 0) record(followUps(room, 0, 0, () => []));
  }
  for (let round = 1; round <= 500; round++) {
    for (const id of [`a${round}`, `b${round}`]) {
      const decision = admit(room, { id, watching: false, former: null }, 0);
      record(decision.ok ? decision.events : expect.unreachable());
    }
    record(reseat(room, []));
  }
  expect(room.members).toHaveLength(200);
});
