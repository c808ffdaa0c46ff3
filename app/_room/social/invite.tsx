import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { formatKey, pathOf } from "@/lib/links/key";
import { rulesOf } from "@/lib/room/modes";
import { useQuery } from "../../_client/use-api";
import type { RoomContext, RoomProps } from "../../_play/context";
import { useOrigin } from "../../_ui/hooks";
import { LinkToShare, QrImage } from "../../_ui/link-to-share";
import styles from "./social.module.css";

/** Asking for a code stops it from expiring while it is on screen. */
const REFRESH_MS = 3_600_000;

function useRoomCode({ roomKey }: RoomContext): string | undefined {
  const room = formatKey(roomKey);
  const load = (): Promise<{ code: string }> => api("POST /api/codes", { room });
  return useQuery(["live", "code", room], load, { refreshInterval: REFRESH_MS }).data?.code;
}

/** For a corner of the big screen, where latecomers look. */
export const RoomCode = ({ context }: RoomProps): ReactNode => (
  <p>
    Code <b translate="no">{useRoomCode(context)}</b>
  </p>
);

/** What somebody in the same room as the screen needs to get in. */
export function JoinInstructions({ context }: RoomProps): ReactNode {
  const origin = useOrigin();
  const code = useRoomCode(context);
  const link = origin + pathOf(context.roomKey);
  return (
    <div className={styles.wayIn}>
      <div>
        <p className={styles.site}>
          Join at <b translate="no">{origin.replace(/^\w+:\/\//, "")}</b> with
        </p>
        <p className={styles.code} role="group" aria-label="Room code" translate="no">
          {code ?? "·····"}
        </p>
      </div>
      <QrImage link={link} />
    </div>
  );
}

export function RoomInvite({ context }: RoomProps): ReactNode {
  const link = useOrigin() + pathOf(context.roomKey);
  const text = rulesOf(context.roomKey).hasTeamBoard
    ? "Solve this sudoku with me!"
    : "Race me at sudoku!";
  return (
    <div className="stack">
      <JoinInstructions context={context} />
      <LinkToShare link={link} text={text} />
    </div>
  );
}
