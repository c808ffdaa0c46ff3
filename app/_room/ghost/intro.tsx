import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { useApi } from "../../_client/use-api";
import type { RoomProps } from "../../_play/context";
import { Name } from "../../_ui/name";
import { confirmAndSend } from "../command-button";
import { StartWithName } from "../start-with-name";

export function GhostIntro({ context }: RoomProps): ReactNode {
  const { data } = useApi("GET /api/challenges/:id", { id: context.roomKey.name });
  return (
    <>
      <h2>Race {data ? <Name name={data.name} avatar={data.avatar} /> : "a friend"}</h2>
      <p className="muted">
        They took {formatTime(context.visible.room.ghost?.timeMs ?? 0)}
        {data?.helped && ", with help"}. You will see their board fill, just as it did.
      </p>
      <StartWithName
        label={data?.mine ? null : "Your name, for them to see"}
        onStart={() => confirmAndSend(context, { type: "start" })}
      />
    </>
  );
}
