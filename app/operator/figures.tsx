import type { ReactNode } from "react";
import { pluralise } from "@/lib/basics/plural";
import type { Overview } from "@/lib/protocol/operator";
import { formatCount, formatList } from "@/lib/words/format";
import { formatDateTime, formatShortDay } from "../_text/dates";
import { modeName } from "../_text/mode-names";
import { isolateBidi } from "../_ui/name";
import styles from "./operator.module.css";

const PROVIDERS = { sqlite: "SQLite", postgresql: "PostgreSQL" };

const sizeOf = (bytes: number): string =>
  bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;

function Backups({ backups, database }: Overview): ReactNode {
  if (!backups)
    return (
      <p className="notice">
        {database.provider === "sqlite"
          ? "Backups are off."
          : "Backing up PostgreSQL is left to you."}
      </p>
    );
  const { folder, lastGoodAt, failure } = backups;
  const lastGood =
    lastGoodAt === null
      ? "There is no good backup yet."
      : `Last good backup: ${formatDateTime(lastGoodAt)}.`;
  return (
    <p
      className={`${failure === null ? "muted" : `notice ${styles.trouble}`} ${styles.paths}`}
      role={failure === null ? undefined : "alert"}
    >
      {failure !== null && `The latest backup failed: ${failure.replace(/\.?$/, ".")} `}
      {lastGood} {failure === null && `Backups go to ${folder}.`}
    </p>
  );
}

export function Figures({ overview }: { overview: Overview }): ReactNode {
  const { now, days, database, untrustedProxy } = overview;
  const figures = {
    "Playing now": formatCount(now.people),
    "Games today": formatCount(days[0].games),
    [`${PROVIDERS[database.provider]} size`]: sizeOf(database.bytes),
    Database: database.trouble === null ? "Healthy" : "Failing",
  };
  return (
    <>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card">
            <dt className="eyebrow">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {database.trouble !== null && (
        <p className={`notice ${styles.trouble}`} role="alert">
          {database.trouble} The server’s log says why.
        </p>
      )}
      <Backups {...overview} />
      {untrustedProxy !== null && (
        <p className={`notice ${styles.paths}`} role="alert">
          {untrustedProxy} keeps forwarding requests, and all who come by it share one address’s
          limits. If it is your proxy, add it to SEEDOKU_TRUSTED_PROXIES.
        </p>
      )}
    </>
  );
}

export function PlayingNow({ now: { rooms, fullest } }: { now: Overview["now"] }): ReactNode {
  return (
    <section className="stack">
      <h2>Playing now</h2>
      {rooms === 0 ? (
        <p className="muted">Nobody has a game open.</p>
      ) : (
        <ul className={styles.list}>
          {fullest.map(({ id, mode, difficulty, people }) => (
            <li key={id}>
              <p translate="no">{formatList(people.map(({ name }) => isolateBidi(name)))}</p>
              <p className="muted">
                {modeName(mode)}, {difficulty}
              </p>
            </li>
          ))}
        </ul>
      )}
      {rooms > fullest.length && (
        <p className="muted">And {pluralise(rooms - fullest.length, "more room")}.</p>
      )}
    </section>
  );
}

export function Days({ days }: { days: Overview["days"] }): ReactNode {
  return (
    <section className="stack">
      <h2>By day</h2>
      <table className="compact" aria-label="By day">
        <thead>
          <tr>
            <th>Day</th>
            <th className="number">New</th>
            <th className="number">Players</th>
            <th className="number">Games</th>
          </tr>
        </thead>
        <tbody>
          {days.map(({ date, newPlayers, players, games }) => (
            <tr key={date}>
              <td>{formatShortDay(date)}</td>
              <td className="number">{formatCount(newPlayers)}</td>
              <td className="number">{formatCount(players)}</td>
              <td className="number">{formatCount(games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        New counts every new guest. Players are those who began a game, and a race is a game for
        each of them.
      </p>
    </section>
  );
}
