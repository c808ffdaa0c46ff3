import type { ReactNode } from "react";
import { changeAvatar } from "@/lib/client/identity";
import { AVATARS } from "@/lib/room/avatars";
import { ActionButton } from "../_ui/button";
import styles from "./shell.module.css";

export const AvatarChoices = ({
  mine,
  onDone,
}: {
  mine?: string;
  onDone: () => void;
}): ReactNode => (
  <div className={styles.avatars} role="group" aria-label="Avatars">
    {Object.entries(AVATARS).map(([animal, avatar]) => (
      <ActionButton
        key={avatar}
        className="quiet"
        aria-label={animal}
        aria-pressed={avatar === mine}
        action={() => changeAvatar(avatar).then(onDone)}
      >
        {avatar}
      </ActionButton>
    ))}
  </div>
);
