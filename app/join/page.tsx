import { Hash } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { isLikeRoomCode, normaliseRoomCode } from "@/lib/links/room-code";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { linkPreview } from "../_shell/link-preview";
import { rich } from "../_ui/rich";
import { JoinForm } from "./join-form";
import styles from "./join.module.css";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview(t("Join a game"), t("Type the room’s five letters."));

/** A code's own address comes here, with `?tried=`, if it opens no room. */
export default async function JoinPage(props: WithQuery): Promise<ReactNode> {
  const { tried = "" } = await queryOf(props);
  const code = isLikeRoomCode(tried) ? normaliseRoomCode(tried) : undefined;
  return (
    <main className={`page ${styles.join}`}>
      <Hash className={styles.icon} />
      <h1>{t("Join a game")}</h1>
      <JoinForm key={code} initial={code} />
      {code === undefined ? (
        <p className="muted">
          {t("Type the five letters on your friend’s screen, or paste their link.")}
        </p>
      ) : (
        <p className="notice" role="alert">
          {rich(
            "{code} didn’t open a room. Codes have no vowels, and last for a day after the last move.",
            { code: <b translate="no">{code}</b> },
          )}
        </p>
      )}
    </main>
  );
}
