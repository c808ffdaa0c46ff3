import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { rich } from "../_ui/rich";
import styles from "./widgets.module.css";

/** With a shorter streak, there is little to lose. */
export const STREAK_WORTH_KEEPING = 3;

/** Offers a recovery key, once there is a streak to lose and for as long as there is no key. */
export function RecoveryKeyReminder({ streak }: { streak: number }): ReactNode {
  const { data } = useApi("GET /api/me", streak >= STREAK_WORTH_KEEPING ? {} : null);
  if (data?.recoveryKeyMadeAt !== null) return null;
  return (
    <p className={`muted ${styles.reminder}`}>
      <KeyRound />
      <span>
        {rich(
          "Keep your streak safe, even if this browser is cleared. <link>Get a recovery key</link>",
          { link: (text) => <Link href="/me">{text}</Link> },
        )}
      </span>
    </p>
  );
}
