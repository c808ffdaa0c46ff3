import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { pathOf } from "@/lib/links/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { useNavigate } from "../_shell/link";
import { ActionButton } from "../_ui/button";

export function RaceNow({
  difficulty,
  className = "primary",
  children,
}: {
  /** A function is asked at the press. */
  difficulty: Difficulty | (() => Difficulty);
  className?: string;
  children: ReactNode;
}): ReactNode {
  const navigate = useNavigate();
  async function race(): Promise<void> {
    const wanted = typeof difficulty === "function" ? difficulty() : difficulty;
    await navigate(pathOf((await api("POST /api/quick-race", { difficulty: wanted })).room));
  }
  return (
    <ActionButton className={className} action={race}>
      {children}
    </ActionButton>
  );
}
