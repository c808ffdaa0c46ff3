"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { followOtherTabs, givenName, lookAtPlayerAgain } from "@/lib/client/identity";
import { recall } from "@/lib/client/storage";
import { dropQuestion, OpenQuestion } from "../_ui/question";
import { guardSecondTaps } from "../_ui/second-tap";
import { toast, Toaster } from "../_ui/toast";
import { surviveTranslation } from "../_ui/translation";
import { OfflineNotice } from "./offline-notice";
import { keepForOffline } from "./service-worker";
import { followTheme } from "./theme";
import { sendMovesLeftBehind } from "./waiting-moves";

/** What every page has besides its header and its content. */
export function EveryPage(): ReactNode {
  const path = usePathname();
  useEffect(dropQuestion, [path]);
  useEffect(() => {
    const leaving = new AbortController();
    // Next draws its error pages in the browser, where the layout's script doesn't run.
    if (!document.documentElement.dataset.theme) followTheme();
    guardSecondTaps(leaving.signal);
    surviveTranslation(leaving.signal);
    leaving.signal.addEventListener("abort", followOtherTabs());
    const tellName = (): void =>
      toast(
        `Whoever runs this site has replaced your name. You are now ${String(givenName.get())}, and can choose another in the menu.`,
      );
    leaving.signal.addEventListener("abort", givenName.subscribe(tellName));
    addEventListener("focus", lookAtPlayerAgain, { signal: leaving.signal });
    sendMovesLeftBehind(leaving.signal);
    void keepForOffline();
    if (recall("replica"))
      import("@/lib/client/old-game").then(
        (old) => old.adoptOldGame(),
        () => undefined,
      );
    return () => leaving.abort();
  }, []);
  return (
    <>
      <Toaster />
      <OpenQuestion />
      <OfflineNotice />
    </>
  );
}
