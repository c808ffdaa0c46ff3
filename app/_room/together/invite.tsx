import { type ReactNode, useEffect, useState } from "react";
import { api } from "@/lib/client/identity";
import { formatKey, pathOf } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import type { InRoom, RoomContext } from "../../_play/context";
import { useOrigin } from "../../_ui/hooks";
import { LinkToShare, QrPicture } from "../../_ui/link-to-share";
import styles from "./together.module.css";

/** Asking keeps a code from lapsing while it is on show. */
const ASK_AGAIN_MS = 3_600_000;
const RETRY_MS = 5000;

/** Not by `useApi`, whose cache is more script than a game's page can spare. */
function useRoomCode({ roomKey, state: { status } }: RoomContext): string | null {
  const room = formatKey(roomKey);
  const [code, setCode] = useState<string | null>(null);
  const [asked, askAgain] = useState(0);
  const isKnown = code !== null;
  useEffect(() => {
    // The lost connection is on show already.
    if (status === "online")
      api("POST /api/codes", { room }).then(
        (answer) => setCode(answer.code),
        () => undefined,
      );
  }, [room, status, asked]);
  useEffect(() => {
    const timer = setInterval(
      () => askAgain((count) => count + 1),
      isKnown ? ASK_AGAIN_MS : RETRY_MS,
    );
    return () => clearInterval(timer);
  }, [isKnown]);
  return code;
}

/** For a corner of the big screen, where latecomers look. */
export const RoomCode = ({ context }: InRoom): ReactNode => (
  <p>
    Code <b translate="no">{useRoomCode(context)}</b>
  </p>
);

/** What somebody in the same room as the screen needs to get in. */
export function WayIn({ context }: InRoom): ReactNode {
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
      <QrPicture link={link} />
    </div>
  );
}

/** Every way of getting a room's link to somebody. */
export function RoomInvite({ context }: InRoom): ReactNode {
  const link = useOrigin() + pathOf(context.roomKey);
  const text = rulesOf(context.roomKey).hasTeamBoard
    ? "Solve this sudoku with me!"
    : "Race me at sudoku!";
  return (
    <div className="stack">
      <WayIn context={context} />
      <LinkToShare link={link} text={text} />
    </div>
  );
}
