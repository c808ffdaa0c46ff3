import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { api } from "@/lib/client/identity";
import type { Leaderboard } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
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
        label:
          kind === "name"
            ? t("{rank}. {name}: the name", { rank, name: isolateBidi(name) })
            : t("{rank}. {name}: the time, {time}", {
                rank,
                name: isolateBidi(name),
                time: formatTime(timeMs),
              }),
        send: () => api("POST /api/reports/leaderboard", { difficulty, date, kind, name, timeMs }),
      })),
    );
  return <ReportForm label={t("Report a name or a time")} choices={choices} />;
}
