import { type ReactNode, useState } from "react";
import { changeAvatar } from "@/lib/client/identity";
import { AVATARS } from "@/lib/room/avatars";
import { usePlayer } from "../_client/use-player";
import { ActionButton } from "../_ui/button";
import styles from "./shell.module.css";

/** The player's avatar, as a button beside a form for their name. It opens the choices below. */
export function WithAvatar({ children }: { children: ReactNode }): ReactNode {
  const mine = usePlayer()?.avatar;
  const [isOpen, setIsOpen] = useState(false);
  async function pick(avatar: string): Promise<void> {
    await changeAvatar(avatar);
    setIsOpen(false);
  }
  return (
    <div className={styles.profile}>
      <button
        aria-label="Change my avatar"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {mine}
      </button>
      {children}
      {isOpen && (
        <div className={styles.avatars} role="group" aria-label="Avatars">
          {Object.entries(AVATARS).map(([animal, avatar]) => (
            <ActionButton
              key={avatar}
              className="quiet"
              aria-label={animal}
              aria-pressed={avatar === mine}
              action={() => pick(avatar)}
            >
              {avatar}
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}
