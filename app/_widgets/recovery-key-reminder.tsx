import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import styles from "./widgets.module.css";

/** With fewer games or practice answers than this, there is little to lose. */
const WORTH_KEEPING = 3;

/** Offers a recovery key, once there is something to lose and for as long as there is none. */
export function RecoveryKeyReminder(): ReactNode {
  const { data } = useApi("GET /api/me", {});
  if (data?.recoveryKeyMadeAt !== null) return null;
  const { games, days, clubs, challenges, answers } = data.holdings;
  if (days + clubs + challenges === 0 && Math.max(games, answers) < WORTH_KEEPING) return null;
  return (
    <p className={`muted ${styles.reminder}`}>
      <KeyRound />
      <span>
        Clearing this browser would lose your{" "}
        {days > 0 ? "streak and games" : games > 0 ? "games" : "progress"}.{" "}
        <Link href="/me">Get a recovery key</Link>
      </span>
    </p>
  );
}
