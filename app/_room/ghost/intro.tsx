import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { kindOf } from "@/lib/sudoku/difficulty";
import { say, sentences, t } from "@/lib/words/words";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { VARIANT_RULES } from "../../_text/variant-rules";
import { Name } from "../../_ui/name";
import { rich } from "../../_ui/rich";
import { confirmAndSend } from "../command-button";
import { StartWithName } from "../start-with-name";

export function GhostIntro({ context }: RoomProps): ReactNode {
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  const time = formatTime(context.visible.room.ghost?.timeMs ?? 0);
  const rule = VARIANT_RULES[kindOf(context.visible.room.difficulty)];
  return (
    <>
      <h2>
        {data
          ? rich("Race {name}", { name: <Name name={data.name} avatar={data.avatar} /> })
          : t("Race a friend")}
      </h2>
      <p className="muted">
        {sentences(
          data?.helped
            ? t("They took {time}, with help.", { time })
            : t("They took {time}.", { time }),
          t("You will see their board fill, just as it did."),
          rule !== undefined && say(rule),
        )}
      </p>
      <StartWithName
        label={data?.mine ? null : t("Your name, for them to see")}
        onStart={() => confirmAndSend(context, { type: "start" })}
      />
    </>
  );
}
