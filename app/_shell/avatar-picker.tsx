import { type ReactNode, useState } from "react";
import { t } from "@/lib/words/words";
import { usePlayer } from "../_client/use-player";
import { lazyComponent } from "../_ui/lazy-component";
import styles from "./shell.module.css";

const AvatarChoices = lazyComponent(async () => (await import("./avatar-choices")).AvatarChoices);

/** The player's avatar, as a button beside a form for their name. It opens the choices below. */
export function WithAvatar({ children }: { children: ReactNode }): ReactNode {
  const mine = usePlayer()?.avatar;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.profile}>
      <button
        aria-label={t("Change my avatar")}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {mine}
      </button>
      {children}
      {isOpen && <AvatarChoices mine={mine} onDone={() => setIsOpen(false)} />}
    </div>
  );
}
