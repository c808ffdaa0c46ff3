import type { ReactNode } from "react";
import { actionInWords } from "@/lib/protocol/action-words";
import type { Logged } from "@/lib/protocol/operator";
import { Name } from "../_ui/name";
import { Act } from "./act";
import styles from "./operator.module.css";
import { moment } from "./when";

export function Log({ log }: { log: readonly Logged[] }): ReactNode {
  return (
    <section className="stack">
      <h2>What was done</h2>
      {log.length === 0 ? (
        <p className="muted">Nothing yet.</p>
      ) : (
        <ul className={styles.list} aria-label="What was done">
          {log.map(({ number, player, action, source, takenAt, undo }) => (
            <li key={number} className="row apart tight">
              <p>
                <Name name={player.name} />: {actionInWords(action)}
                <br />
                <span className="muted">
                  {moment(takenAt)},{" "}
                  {source === "restore" ? "again after a restore" : `from the ${source}`}
                </span>
              </p>
              {undo && <Act action={undo}>Undo</Act>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
