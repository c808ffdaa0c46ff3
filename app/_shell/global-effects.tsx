"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { refreshPlayer, replacedName, standInName, watchOtherTabs } from "@/lib/client/identity";
import { storage } from "@/lib/client/storage";
import { LANGUAGE_COOKIE } from "@/lib/words/languages";
import { t } from "@/lib/words/words";
import { startBackgroundSync } from "../_client/background-sync";
import { registerServiceWorker } from "../_client/service-worker";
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
        t(
          "Whoever runs this site has replaced your name. You are now {name}, and can choose another in the menu.",
          { name: String(replacedName.get()) },
        ),
      );
    leaving.signal.addEventListener("abort", replacedName.subscribe(showNewName));
    const showStandIn = (): void =>
      toast(
        t(
          "That name may seem rude, so strangers will see you as {name}. Friends see it as it is.",
          { name: String(standInName.get()?.name) },
        ),
      );
    leaving.signal.addEventListener("abort", standInName.subscribe(showStandIn));
    leaving.signal.addEventListener(
      "abort",
      storage.subscribe(LANGUAGE_COOKIE, () => location.reload()),
    );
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
