import type { ReactNode } from "react";
import { t } from "@/lib/words/words";

function intoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}

export function WrongNotice({ onCheck }: { onCheck?: () => void }): ReactNode {
  return (
    <div className="notice stack" ref={intoView}>
      <p role="alert">{t("So close! The board is full, but something is not right yet.")}</p>
      {onCheck && (
        <button className="primary" onClick={onCheck}>
          {t("Show what is wrong")}
        </button>
      )}
    </div>
  );
}
