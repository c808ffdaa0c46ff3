import type { ReactNode } from "react";
import { type Reaction, REACTIONS } from "@/lib/room/reactions";
import { type Phrase, phrase, say, t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import styles from "./social.module.css";

const NAMES: Readonly<Record<Reaction, Phrase>> = {
  clap: phrase("Clap"),
  wow: phrase("Wow"),
  laugh: phrase("Laugh"),
  fire: phrase("Fire"),
  thinking: phrase("Thinking"),
};

export function Reactions({ context }: RoomProps): ReactNode {
  return (
    <div className={styles.reactions} role="group" aria-label={t("Reactions")}>
      {(Object.keys(REACTIONS) as Reaction[]).map((name) => (
        <button
          key={name}
          className="quiet"
          aria-label={say(NAMES[name])}
          onClick={() => context.connection.react(name)}
        >
          {REACTIONS[name]}
        </button>
      ))}
    </div>
  );
}
