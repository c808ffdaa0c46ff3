"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { refreshPlayer, replacedName, watchOtherTabs } from "@/lib/client/identity";
import { registerServiceWorker } from "../_client/service-worker";
import { startBackgroundSync } from "../_client/background-sync";
import { supportBrowserTranslation } from "../_ui/browser-translation";
import { cancelConfirmation, ConfirmDialog } from "../_ui/confirm";
import { ignoreDoubleTaps } from "../_ui/double-tap";
import { toast, Toaster } from "../_ui/toast";
import { OfflineNotice } from "./offline-notice";
import { applyTheme } from "./theme";

/** What every page has besides its header and its content. */
export function GlobalEffects(): ReactNode {
  const path = usePathname();
  useEffect(cancelConfirmation, [path]);
  useEffect(() => {
    const leaving = new AbortController();
    // Next draws its error pages in the browser, where the layout's script doesn't run.
    if (!document.documentElement.dataset.theme) applyTheme();
    ignoreDoubleTaps(leaving.signal);
    supportBrowserTranslation(leaving.signal);
    leaving.signal.addEventListener("abort", watchOtherTabs());
    const showNewName = (): void =>
      toast(
        `Whoever runs this site has replaced your name. You are now ${String(replacedName.get())}, and can choose another in the menu.`,
      );
    leaving.signal.addEventListener("abort", replacedName.subscribe(showNewName));
    addEventListener("focus", refreshPlayer, { signal: leaving.signal });
    startBackgroundSync(leaving.signal);
    void registerServiceWorker();
    // The page's own effects have run, so it now listens. Browser tests wait for that.
    document.documentElement.dataset.ready = "";
    return () => leaving.abort();
  }, []);
  return (
    <>
      <Toaster />
      <ConfirmDialog />
      <OfflineNotice />
    </>
  );
}
