import { Hash } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { isLikeRoomCode, normaliseRoomCode } from "@/lib/links/room-code";
import { queryOf, type WithQuery } from "../_client/query";
import { linkPreview } from "../_shell/link-preview";
import { JoinForm } from "./join-form";
import styles from "./join.module.css";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview("Join a game", "Type the room’s five letters.");

/** A code's own address comes here, with `?tried=`, if it opens no room. */
export default async function JoinPage(props: WithQuery): Promise<ReactNode> {
  const { tried = "" } = await queryOf(props);
  const code = isLikeRoomCode(tried) ? normaliseRoomCode(tried) : undefined;
  return (
    <main className={`page ${styles.join}`}>
      <Hash className={styles.icon} />
      <h1>Join a game</h1>
      <JoinForm key={code} initial={code} />
      {code === undefined ? (
        <p className="muted">Type the five letters on your friend’s screen, or paste their link.</p>
      ) : (
        <p className="notice" role="alert">
          <b translate="no">{code}</b> didn’t open a room. Codes have no vowels, and last for a day
          after the last move.
        </p>
      )}
    </main>
  );
}
