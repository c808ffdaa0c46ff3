import { type ReactNode, useState } from "react";
import { formatTime } from "@/lib/basics/time";
import { call } from "@/lib/client/api";
import type { PlayerRecord } from "@/lib/protocol/operator";
import { Awaiting } from "../_site/awaiting";
import { useLoaded } from "../_site/use-api";
import { Name } from "../_ui/name";
import { TextForm } from "../_ui/text-form";
import { Act, BarPlayer, ReplaceName } from "./act";
import styles from "./operator.module.css";
import { SignInLink } from "./sign-in-link";
import { shortDay } from "./when";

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
                {difficulty}, {shortDay(date)}
              </span>
            </p>
            <Act className="quiet" action={{ type, player: player.id, difficulty, date }}>
              {status === "hidden" ? "Put back" : "Hide result"}
            </Act>
          </div>
        );
      })}
    </li>
  );
}

/** For acting on somebody whom nobody has reported. */
export function FindPlayer(): ReactNode {
  const [who, setWho] = useState("");
  const loaded = useLoaded(who === "" ? null : ["live", "players", who], () =>
    call("GET /api/operator/players", { who }),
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
        <Awaiting loaded={loaded}>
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
        </Awaiting>
      )}
    </section>
  );
}
