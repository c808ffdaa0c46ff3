import { Download } from "lucide-react";
import type { ReactNode } from "react";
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
  const save = async (): Promise<void> => (await import("./results-file")).downloadResults(roomKey);
  return (
    <ActionButton className={className} action={save}>
      <Download /> {children}
    </ActionButton>
  );
}
