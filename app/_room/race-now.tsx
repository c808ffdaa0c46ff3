import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { pathOf } from "@/lib/room/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { useGo } from "../_site/link";
import { ActionButton } from "../_ui/button";

/** Goes to a quick race with whoever else is asking. */
export function RaceNow({
  difficulty,
  className = "primary",
  children,
}: {
  difficulty: Difficulty;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const go = useGo();
  const race = async (): Promise<void> =>
    go(pathOf((await api("POST /api/quick-race", { difficulty })).room));
  return (
    <ActionButton className={className} onAct={race}>
      {children}
    </ActionButton>
  );
}
