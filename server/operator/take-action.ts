import { secureDice } from "../../lib/basics/codes";
import type { Action, Logged } from "../../lib/protocol/operator";
import { drawName } from "../../lib/room/draw";
import { replaceName } from "../deletions";
import type { Store } from "../store/store";

/** Does and logs what the operator asks, from the page or the command line. False if there was nothing to change. */
export async function takeAction(
  store: Store,
  action: Action,
  source: Logged["source"],
): Promise<boolean> {
  if (!(await store.actions.take(action, source))) return false;
  // Apart from the rest, since it goes through all of a player's rooms.
  if (action.type === "replace-name") await replaceName(store, action.player, drawName(secureDice));
  return true;
}
