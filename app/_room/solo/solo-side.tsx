import { memo, type ReactNode, useEffect } from "react";
import type { RoomKey } from "@/lib/links/key";
import type { Level } from "@/lib/sudoku/difficulty";
import { saveMyDifficulty } from "../../_client/my-difficulty";
import type { RoomProps } from "../../_play/context";
import { levelName } from "../../_ui/levels";
import { ExpectedTime } from "../../_widgets/expected-time";
import { GenerateForm } from "../seed-form";

const Choices = memo(function Choices({
  roomKey,
  level,
  isFinished,
}: {
  roomKey: RoomKey;
  level: Level;
  isFinished: boolean;
}): ReactNode {
  const { difficulty } = roomKey;
  useEffect(() => {
    if (difficulty !== "custom") saveMyDifficulty(difficulty);
  }, [difficulty]);
  return (
    <>
      <GenerateForm roomKey={roomKey} level={level} />
      {difficulty !== "custom" && (
        <p className="muted">
          {/* A finish changes the pace, so it is asked for afresh. */}
          <ExpectedTime
            key={String(isFinished)}
            level={difficulty}
            before={`${levelName(difficulty)} · `}
          />
        </p>
      )}
    </>
  );
});

export const SoloSide = ({ context: { roomKey, visible } }: RoomProps): ReactNode => (
  <Choices
    roomKey={roomKey}
    level={visible.room.difficulty}
    isFinished={visible.room.endedAt !== null}
  />
);
