import type { ReactNode } from "react";
import type { Credit } from "@/lib/sudoku/puzzle-text";
import { rich } from "../_ui/rich";

/** A brought puzzle's title and author, as far as it has them. */
export function CreditLine({ credit }: { credit?: Credit }): ReactNode {
  if (!credit) return null;
  const [title, name] = [credit.title, credit.author].map(
    (text) =>
      text && (
        <bdi key={text} translate="no">
          {text}
        </bdi>
      ),
  );
  return (
    <p className="muted" style={{ overflowWrap: "anywhere" }}>
      {title && <b>{title} </b>}
      {name && rich("by {name}", { name })}
    </p>
  );
}
