import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { pathOf } from "@/lib/links/key";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { useNavigate } from "../../_shell/link";
import { ActionButton } from "../../_ui/button";

export function RaceNow({
  difficulty,
  className = "primary",
  children,
}: {
  difficulty: Difficulty;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const navigate = useNavigate();
  const race = async (): Promise<void> =>
    navigate(pathOf((await api("POST /api/quick-race", { difficulty })).room));
  return (
    <ActionButton className={className} action={race}>
      {children}
    </ActionButton>
  );
}
