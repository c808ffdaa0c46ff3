import type { Action, ActionLogEntry } from "@/lib/protocol/operator";
import type { PlayerId } from "@/lib/room/room";
import { randomName } from "../names/friendly-names";
import { replaceName } from "../players/deletions";
import type { Store } from "../store/store";

/** Does and logs what the operator asks, from the page or the command line. False if there was nothing to change. */
export async function takeAction(
  store: Store,
  action: Action,
  source: ActionLogEntry["source"],
): Promise<boolean> {
  if (!(await store.actions.take(action, source))) return false;
  // Apart from the rest, since it goes through all of a player's rooms.
  if (action.type === "replace-name") await replaceName(store, action.player, randomName());
  return true;
}

/** Repeats the actions that restoring a backup has undone. */
export async function replayActions(store: Store): Promise<void> {
  const actions = await store.actions.toReplay();
  for (const action of actions) await takeAction(store, action, "restore");
  if (actions.length > 0) await store.actions.clearReplayed();
}

/** The path of a page that signs a device in as this player, once. Null if there is no such player. */
export async function signInPath(
  store: Store,
  player: PlayerId,
  source: ActionLogEntry["source"],
): Promise<string | null> {
  if (!(await takeAction(store, { type: "sign-in-link", player }, source))) return null;
  // A URL's fragment is never sent to a server.
  return `/me#key=${(await store.devices.createTransfer(player)).code}`;
}
