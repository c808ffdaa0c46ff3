import type { ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { type Reaction, REACTIONS } from "@/lib/room/reactions";
import type { InRoom } from "../../_play/context";
import styles from "./together.module.css";

export function Reactions({ context }: InRoom): ReactNode {
  return (
    <div className={styles.reactions} role="group" aria-label="Reactions">
      {(Object.keys(REACTIONS) as Reaction[]).map((name) => (
        <button
          key={name}
          className="quiet"
          aria-label={capitalised(name)}
          onClick={() => context.connection.react(name)}
        >
          {REACTIONS[name]}
        </button>
      ))}
    </div>
  );
}
