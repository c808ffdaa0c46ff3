import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { formatKey, pathOf } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { memberOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import { useQuery } from "../../_client/use-api";
import type { RoomContext, RoomProps } from "../../_play/context";
import { Folded } from "../../_ui/folded";
import { useOrigin } from "../../_ui/hooks";
import { LinkToShare, QrImage } from "../../_ui/link-to-share";
import { MemberName } from "../../_ui/name";
import { rich } from "../../_ui/rich";
import styles from "./social.module.css";

/** Asking for a code stops it from expiring while it is on screen. */
const REFRESH_MS = 3_600_000;
/** A brought killer's link is far longer than this, and its QR code too fine to scan. */
const LONGEST_SCANNED = 120;

function useRoomCode({ roomKey }: RoomContext): string | undefined {
  const room = formatKey(roomKey);
  const load = (): Promise<{ code: string }> => api("POST /api/codes", { room });
  return useQuery(["live", "code", room], load, { refreshInterval: REFRESH_MS }).data?.code;
}

/** The short address that opens a room, as people would type it. */
function ShortAddress({ code }: { code: string | undefined }): ReactNode {
  const host = useOrigin().replace(/^\w+:\/\//, "");
  return (
    <>
      {rich("Join at {address}", {
        address: (
          <b translate="no" dir="ltr">
            {code ? `${host}/${code}` : `${host}/join`}
          </b>
        ),
      })}
    </>
  );
}

/** For a corner of the big screen, where latecomers look. */
export const RoomCode = ({ context }: RoomProps): ReactNode => (
  <p>
    <ShortAddress code={useRoomCode(context)} />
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
          <ShortAddress code={code} />
        </p>
        <p className={styles.code} role="group" aria-label={t("Room code")} translate="no">
          {code ?? "·····"}
        </p>
      </div>
      <QrImage link={code && link.length > LONGEST_SCANNED ? `${origin}/${code}` : link} />
    </div>
  );
}

export function RoomInvite({ context }: RoomProps): ReactNode {
  const link = useOrigin() + pathOf(context.roomKey);
  const text = modeOf(context.roomKey).isOneTeam
    ? t("Solve this sudoku with me!")
    : t("Race me at sudoku!");
  return (
    <div className="stack">
      <JoinInstructions context={context} />
      <LinkToShare link={link} text={text} />
    </div>
  );
}

/** For somebody who has company already, or was invited themselves. */
export const FoldedInvite = ({ context }: RoomProps): ReactNode => (
  <Folded summary={t("Invite somebody else")}>
    <RoomInvite context={context} />
  </Folded>
);

export function InvitedBy({ context: { visible } }: RoomProps): ReactNode {
  const owner = memberOf(visible.room, visible.room.owner);
  if (!owner || owner.id === visible.me) return null;
  const name = <MemberName visible={visible} id={owner.id} seat={owner.seat} />;
  return (
    <h2>
      {modeOf(visible.room).isOneTeam
        ? rich("{name} invited you to solve this together", { name })
        : rich("{name} invited you to race", { name })}
    </h2>
  );
}
