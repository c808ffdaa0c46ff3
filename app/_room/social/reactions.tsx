import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { type Reaction, REACTIONS } from "@/lib/room/reactions";
import type { RoomProps } from "../../_play/context";
import styles from "./social.module.css";

export function Reactions({ context }: RoomProps): ReactNode {
  return (
    <div className={styles.reactions} role="group" aria-label="Reactions">
      {(Object.keys(REACTIONS) as Reaction[]).map((name) => (
        <button
          key={name}
          className="quiet"
          aria-label={capitalise(name)}
          onClick={() => context.connection.react(name)}
        >
          {REACTIONS[name]}
        </button>
      ))}
    </div>
  );
}
