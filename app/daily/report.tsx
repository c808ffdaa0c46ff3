import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { api } from "@/lib/client/identity";
import type { Leaderboard } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { isolateBidi } from "../_ui/name";
import { ReportForm } from "../_widgets/report-form";

export function ReportRow({
  leaderboard: { date, entries },
  difficulty,
}: {
  leaderboard: Leaderboard;
  difficulty: Difficulty;
}): ReactNode {
  const choices = entries
    .filter(({ me }) => !me)
    .flatMap(({ rank, name, timeMs }) =>
      (["name", "time"] as const).map((kind) => ({
        key: `${kind} ${timeMs} ${name}`,
        label: `${rank}. ${isolateBidi(name)}: the ${kind === "name" ? kind : `time, ${formatTime(timeMs)}`}`,
        send: () => api("POST /api/reports/leaderboard", { difficulty, date, kind, name, timeMs }),
      })),
    );
  return <ReportForm label="Report a name or a time" choices={choices} />;
}
