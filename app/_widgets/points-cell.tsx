import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { t } from "@/lib/words/words";

/** A competitor's points, over the time that breaks a tie. A column for each wouldn't fit a phone. */
export const PointsCell = ({ points, totalMs }: { points: number; totalMs: number }): ReactNode => (
  <td className="number">
    <b>{points}</b>
    <p className="muted">
      <span className="unseen">{t("Total time")} </span>
      {formatTime(totalMs)}
    </p>
  </td>
);
