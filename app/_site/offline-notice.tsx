import type { ReactNode } from "react";
import { Observable } from "@/lib/basics/observable";
import { keptRooms } from "@/lib/client/device";
import { lastKnownPlayer } from "@/lib/client/identity";
import { parseKey, pathOf } from "@/lib/room/key";
import { Dialog } from "../_ui/dialog";
import { useObservable } from "../_ui/hooks";
import { Name } from "../_ui/name";
import { MODE_NAMES } from "./mode-names";

const isShown = new Observable(false);
export const showOfflineNotice = (): void => isShown.set(true);

/** The games that open with no network. That takes the service worker. */
export function KeptGames(): ReactNode {
  const player = lastKnownPlayer();
  const canOpen = player && "serviceWorker" in navigator && navigator.serviceWorker.controller;
  const keys = (canOpen ? keptRooms(player.id) : [])
    .flatMap((room) => [parseKey(room)].flatMap((key) => (key.ok ? [key.value] : [])))
    .filter((key) => pathOf(key) !== location.pathname);
  if (keys.length === 0) return null;
  return (
    <>
      <p>These games are on this device:</p>
      {keys.map((key) => (
        <a key={pathOf(key)} className="button" href={pathOf(key)}>
          {MODE_NAMES[key.mode]}, {key.difficulty}
          {key.difficulty !== "custom" && <Name name={key.name} />}
        </a>
      ))}
    </>
  );
}

export function OfflineNotice(): ReactNode {
  const close = (): void => isShown.set(false);
  if (!useObservable(isShown, false)) return null;
  return (
    <Dialog title="You are offline" onClose={close}>
      <p>
        New puzzles and other pages need the network. A game that is open can be played on, and its
        moves will wait.
      </p>
      <KeptGames />
      <button className="primary" onClick={close}>
        Stay here
      </button>
    </Dialog>
  );
}
