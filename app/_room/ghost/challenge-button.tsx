import { type ReactNode, useState } from "react";
import { formatTime } from "@/lib/basics/time";
import { mutateApi } from "@/lib/client/identity";
import { formatKey, pathOf } from "@/lib/links/key";
import type { Challenge } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { ActionButton } from "../../_ui/button";
import { Dialog } from "../../_ui/dialog";
import { Invite } from "../../_ui/invite";

export function ChallengeButton({ context: { roomKey, visible } }: RoomProps): ReactNode {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const create = async (): Promise<void> =>
    setChallenge(
      await mutateApi("POST /api/challenges", {
        room: formatKey(roomKey),
        round: visible.room.round,
      }),
    );
  return (
    <>
      <ActionButton action={create}>{t("Challenge a friend")}</ActionButton>
      {challenge && (
        <Dialog title={t("Challenge a friend")} onClose={() => setChallenge(null)}>
          <p>
            {t(
              "They try to beat your time, whenever they like. You’ll find their time under My games.",
            )}
          </p>
          <Invite
            path={pathOf(challenge.room)}
            text={
              challenge.helped
                ? t("I solved this sudoku in {time}, with help. Can you beat that?", {
                    time: formatTime(challenge.timeMs),
                  })
                : t("I solved this sudoku in {time}. Can you beat that?", {
                    time: formatTime(challenge.timeMs),
                  })
            }
          />
        </Dialog>
      )}
    </>
  );
}
