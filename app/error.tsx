"use client";

import type { ReactNode } from "react";
import { t } from "@/lib/words/words";

/** Every page loads it, and it must work when others don't, so it uses no other part. */
export default function UnexpectedError(): ReactNode {
  return (
    <main className="page narrow">
      <h1>{t("Something went wrong")}</h1>
      <p role="alert">{t("Your moves are safe. Reload the page to carry on.")}</p>
      <button className="primary" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
    </main>
  );
}
