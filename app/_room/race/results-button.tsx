import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { formatKey } from "@/lib/links/key";
import { stageOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ActionButton } from "../../_ui/button";

/** Shown once the room's first round has ended. */
export function ResultsButton({
  context: { roomKey, visible },
  className,
  children,
}: RoomProps & { className?: string; children: ReactNode }): ReactNode {
  const { round, endedAt } = visible.room;
  if (round === 1 && endedAt === null) return null;
  const save = async (): Promise<void> =>
    (await import("../../_widgets/results-file")).downloadResults(formatKey(roomKey));
  return (
    <ActionButton className={className} action={save}>
      <Download /> {children}
    </ActionButton>
  );
}

/** A competition's lasting page. It opens in a new tab, so that its reader keeps their seat. */
export const ResultsLink = ({
  context: {
    roomKey,
    visible: { room },
  },
}: RoomProps): ReactNode =>
  room.options.rounds !== null &&
  (stageOf(room) > 1 || room.endedAt !== null) && (
    <a
      className="button"
      href={`/results?room=${encodeURIComponent(formatKey(roomKey))}`}
      target="_blank"
    >
      {t("All the results")}
    </a>
  );
