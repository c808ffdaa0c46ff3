import type { ReactNode } from "react";
import { Observable } from "@/lib/basics/observable";
import { Dialog } from "../_ui/dialog";
import { useObservable } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";

const SavedGames = lazyComponent(async () => (await import("./saved-games")).SavedGames);

const isShown = new Observable(false);
export const showOfflineNotice = (): void => isShown.set(true);

export function OfflineNotice(): ReactNode {
  const close = (): void => isShown.set(false);
  if (!useObservable(isShown, false)) return null;
  return (
    <Dialog title="You are offline" onClose={close}>
      <p>
        New puzzles and other pages need the network. A game that is open can be played on, and its
        moves will wait.
      </p>
      {/* Only a service worker can open a game with no network, or load this list. */}
      {"serviceWorker" in navigator && navigator.serviceWorker.controller && <SavedGames />}
      <button className="primary" onClick={close}>
        Stay here
      </button>
    </Dialog>
  );
}
