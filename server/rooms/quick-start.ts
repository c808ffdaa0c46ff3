import type { Decision } from "../../lib/room/decision";
import { matchedPace } from "../../lib/room/host-commands";
import { rulesOf } from "../../lib/room/modes";
import { isDueToStart } from "../../lib/room/quick-race";
import { playersOf } from "../../lib/room/room";
import { countDown } from "../../lib/room/rounds";
import { addComputer, nextPlayers, reseat } from "../../lib/room/seating";
import { missingPlans } from "./computer-play";
import type { Draft } from "./draft";
import type { Services } from "./services";

/** Starts a quick race whose time has come, with computers in the empty lanes. */
export async function startIfDue(
  services: Pick<Services, "pacesOf" | "perform">,
  draft: Draft,
): Promise<void> {
  const before = draft.room;
  if (!isDueToStart(before, draft.now())) return;
  const record = (decision: Decision): void => draft.record(decision.ok ? decision.events : []);

  const people = nextPlayers(before, draft.now());
  const paces = await services.pacesOf(people.map(({ id }) => id));
  draft.record(reseat(before, people));
  for (let lane = people.length; lane < rulesOf(before).lanes; lane++)
    record(addComputer(draft.room, matchedPace(draft.room, draft.now(), paces)));
  draft.record(await missingPlans(services, draft.room));
  record(countDown(draft.room, playersOf(draft.room), draft.now()));
}
