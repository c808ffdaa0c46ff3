import type { ReactNode } from "react";
import { Observable } from "@/lib/basics/observable";
import { t } from "@/lib/words/words";
import { canOpenOffline } from "../_client/service-worker";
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
    <Dialog title={t("You are offline")} onClose={close}>
      <p>
        {t(
          "That needs the network. A game that is open can be played on, and its moves will wait.",
        )}
      </p>
      {canOpenOffline() && <SavedGames />}
      <button className="primary" onClick={close}>
        {t("Stay here")}
      </button>
    </Dialog>
  );
}
