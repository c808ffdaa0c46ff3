import type { ReactNode } from "react";
import { changeAvatar } from "@/lib/client/identity";
import { AVATARS } from "@/lib/room/avatars";
import { t } from "@/lib/words/words";
import { ActionButton } from "../_ui/button";
import styles from "./shell.module.css";

export const AvatarChoices = ({
  mine,
  onDone,
}: {
  mine?: string;
  onDone: () => void;
}): ReactNode => (
  <div className={styles.avatars} role="group" aria-label={t("Avatars")}>
    {Object.values(AVATARS).map((avatar) => (
      <ActionButton
        key={avatar}
        className="quiet"
        aria-pressed={avatar === mine}
        action={() => changeAvatar(avatar).then(onDone)}
      >
        {avatar}
      </ActionButton>
    ))}
  </div>
);
