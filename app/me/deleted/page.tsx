import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Link } from "../../_shell/link";

export const generateMetadata = (): Metadata => ({ title: t("Deleted"), robots: { index: false } });

/** It calls no API, since that would create a new guest. */
export default function DeletedPage(): ReactNode {
  return (
    <main className="page narrow">
      <h1>{t("Your data has been deleted")}</h1>
      <p>{t("Your name, games, times and chat are gone from this site, and from this device.")}</p>
      <div>
        <Link className="button primary" href="/">
          {t("Play as a new guest")}
        </Link>
      </div>
    </main>
  );
}
