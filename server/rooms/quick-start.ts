import type { Decision } from "@/lib/room/decision";
import { matchedPace } from "@/lib/room/members/host-commands";
import { addComputer, nextPlayers, reseat } from "@/lib/room/members/seating";
import { modeOf } from "@/lib/room/modes";
import { isDueToStart } from "@/lib/room/race/quick-race";
import { playersOf } from "@/lib/room/room";
import { startCountdown } from "@/lib/room/rounds";
import { planEvents } from "./computer-play";
import type { RoomDependencies } from "./dependencies";
import type { Draft } from "./draft";

/** Starts a quick race whose time has come, with computers in the empty lanes. */
export async function startIfDue(
  deps: Pick<RoomDependencies, "pacesOf" | "planSolves">,
  draft: Draft,
): Promise<void> {
  const before = draft.room;
  if (!isDueToStart(before, draft.now())) return;
  const record = (decision: Decision): void => draft.record(decision.ok ? decision.events : []);

  const people = nextPlayers(before, draft.now());
  const paces = await deps.pacesOf(people.map(({ id }) => id));
  draft.record(reseat(before, people));
  for (let lane = people.length; lane < modeOf(before).lanes; lane++)
    record(addComputer(draft.room, matchedPace(draft.room, draft.now(), paces)));
  draft.record(await planEvents(deps, draft.room));
  record(startCountdown(draft.room, playersOf(draft.room), draft.now()));
}
