import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/plural";
import { formatTime } from "@/lib/basics/time";
import type { Report } from "@/lib/protocol/operator";
import { formatDateTime, formatShortDay } from "../_text/dates";
import { Name } from "../_ui/name";
import { BarPlayer, OperatorButton, ReplaceName } from "./operator-button";
import styles from "./operator.module.css";

const KINDS = { name: "A name", line: "A chat line", time: "A time" };

function Subject({ report: { subject, player } }: { report: Report }): ReactNode {
  switch (subject.kind) {
    case "name":
      return (
        <p>
          <Name name={subject.name} />
          {player.name !== subject.name && (
            <span className="muted">
              , now called <Name name={player.name} />
            </span>
          )}
        </p>
      );
    case "line":
      return (
        <p>
          <Name name={player.name} />: <bdi translate="no">{subject.text}</bdi>
        </p>
      );
    case "time":
      return (
        <p>
          <Name name={player.name} />: {formatTime(subject.timeMs)} on the {subject.difficulty}{" "}
          daily of {formatShortDay(subject.date)}
        </p>
      );
  }
}

function Remedy({ report: { subject, player } }: { report: Report }): ReactNode {
  switch (subject.kind) {
    case "name":
      return player.name === subject.name && <ReplaceName player={player} />;
    case "line":
      return (
        <OperatorButton
          action={{ type: "delete-line", room: subject.room, line: subject.line }}
          question={{
            title: "Delete this line?",
            text: "It goes for everyone. This can’t be undone.",
            yes: "Delete",
          }}
        >
          Delete line…
        </OperatorButton>
      );
    case "time": {
      const { difficulty, date } = subject;
      return (
        <OperatorButton action={{ type: "hide-result", player: player.id, difficulty, date }}>
          Hide result
        </OperatorButton>
      );
    }
  }
}

export function ReportList({ reports }: { reports: readonly Report[] }): ReactNode {
  return (
    <section className="stack">
      <h2>Reports</h2>
      {reports.length === 0 ? (
        <p className="muted">No report is waiting.</p>
      ) : (
        <ul className="stack" aria-label="Reports">
          {reports.map((report) => (
            <li key={report.id} className="card stack">
              <div>
                <h3 className="eyebrow">{KINDS[report.subject.kind]}</h3>
                <Subject report={report} />
                <p className="muted">
                  From {pluralise(report.reporters, "player")}, {formatDateTime(report.latestAt)}
                </p>
              </div>
              <div className={`row ${styles.actions}`}>
                <Remedy report={report} />
                <BarPlayer player={report.player} />
                <OperatorButton className="quiet" action={{ type: "dismiss", report: report.id }}>
                  Dismiss
                </OperatorButton>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
