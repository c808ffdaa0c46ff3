"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { followOtherTabs, lookAtPlayerAgain } from "@/lib/client/identity";
import { recall } from "@/lib/client/storage";
import { dropQuestion, OpenQuestion } from "../_ui/question";
import { guardSecondTaps } from "../_ui/second-tap";
import { Toaster } from "../_ui/toast";
import { surviveTranslation } from "../_ui/translation";
import { OfflineNotice } from "./offline-notice";
import { keepForOffline } from "./service-worker";
import { followTheme } from "./theme";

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
    addEventListener("focus", lookAtPlayerAgain, { signal: leaving.signal });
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
