import { type ReactNode, useState } from "react";
import { formatTime } from "@/lib/basics/time";
import { fetchApi } from "@/lib/client/api";
import type { PlayerRecord } from "@/lib/protocol/operator";
import { Loading } from "../_client/loading";
import { useQuery } from "../_client/use-api";
import { formatShortDay } from "../_text/dates";
import { Name } from "../_ui/name";
import { TextForm } from "../_ui/text-form";
import { BarPlayer, OperatorButton, ReplaceName } from "./operator-button";
import styles from "./operator.module.css";
import { SignInLink } from "./sign-in-link";

function Found({ record: { player, results } }: { record: PlayerRecord }): ReactNode {
  return (
    <li className="card stack">
      <p>
        <Name name={player.name} /> <span className="muted">{player.id}</span>
      </p>
      <div className={`row ${styles.actions}`}>
        <ReplaceName player={player} />
        <BarPlayer player={player} />
        <SignInLink player={player} />
      </div>
      {results.map(({ date, difficulty, timeMs, status }) => {
        const type = status === "hidden" ? "show-result" : "hide-result";
        return (
          <div key={date + difficulty} className="row apart tight">
            <p>
              {formatTime(timeMs)}{" "}
              <span className="muted">
                {difficulty}, {formatShortDay(date)}
              </span>
            </p>
            <OperatorButton
              className="quiet"
              action={{ type, player: player.id, difficulty, date }}
            >
              {status === "hidden" ? "Put back" : "Hide result"}
            </OperatorButton>
          </div>
        );
      })}
    </li>
  );
}

/** For acting on somebody whom nobody has reported. */
export function FindPlayer(): ReactNode {
  const [who, setWho] = useState("");
  const loaded = useQuery(who === "" ? null : ["live", "players", who], () =>
    fetchApi("GET /api/operator/players", { who }),
  );
  return (
    <section className="stack">
      <h2>Find a player</h2>
      <TextForm
        label="A whole name, or an id"
        button="Find"
        onSubmit={(text) => setWho(text.trim())}
      />
      {who !== "" && (
        <Loading loaded={loaded}>
          {({ found }) =>
            found.length === 0 ? (
              <p className="muted">Nobody has that name now.</p>
            ) : (
              <ul className="stack" aria-label="Players found">
                {found.map((record) => (
                  <Found key={record.player.id} record={record} />
                ))}
              </ul>
            )
          }
        </Loading>
      )}
    </section>
  );
}
