import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { ErrorPage } from "./_shell/error-page";

export default function NotFound(): ReactNode {
  return (
    <ErrorPage title={t("There is no such page")}>
      {t("The link may have been cut short. Ask for it again, or start a game of your own.")}
    </ErrorPage>
  );
}
