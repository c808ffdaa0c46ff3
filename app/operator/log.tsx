import type { ReactNode } from "react";
import { describeAction } from "@/lib/protocol/describe-action";
import type { ActionLogEntry } from "@/lib/protocol/operator";
import { formatDateTime } from "../_text/dates";
import { Name } from "../_ui/name";
import { OperatorButton } from "./operator-button";
import styles from "./operator.module.css";

export function Log({ log }: { log: readonly ActionLogEntry[] }): ReactNode {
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
                <Name name={player.name} />: {describeAction(action)}
                <br />
                <span className="muted">
                  {formatDateTime(takenAt)},{" "}
                  {source === "restore" ? "again after a restore" : `from the ${source}`}
                </span>
              </p>
              {undo && <OperatorButton action={undo}>Undo</OperatorButton>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
