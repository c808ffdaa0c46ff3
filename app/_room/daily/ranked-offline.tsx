import { type ReactNode, useEffect } from "react";
import { t } from "@/lib/words/words";
import { toast } from "../../_ui/toast";

export function RankedOffline(): ReactNode {
  // On a phone the notice itself may be below the fold.
  useEffect(() => toast(t("Offline: the ranked clock runs until you are back.")), []);
  return (
    <p className="notice">
      {t("You are offline. Your ranked time runs on until your last move reaches the site.")}
    </p>
  );
}
