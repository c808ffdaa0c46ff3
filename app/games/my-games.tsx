"use client";

import type { ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import type { Games } from "@/lib/protocol/http";
import { pathOf } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { Awaiting } from "../_site/awaiting";
import { ChallengeResults } from "../_site/challenge-results";
import { handicapInWords } from "../_site/handicap";
import { Link } from "../_site/link";
import { MODE_NAMES } from "../_site/mode-names";
import { reviewPath } from "../_site/review-path";
import { useApi } from "../_site/use-api";
import { ActionButton } from "../_ui/button";
import { publicOrigin } from "../_ui/hooks";
import { copy } from "../_ui/sharing";
import styles from "./games.module.css";

function GameList({ title, games }: { title: string; games: Games["finished"] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className={styles.games} aria-label={title}>
        {games.map(({ room, round, mode, difficulty, seed, startedAt, timeMs, helped, share }) => (
          <li key={`${room}#${round}`}>
            <Link
              href={
                timeMs === null || !rulesOf({ mode }).isShared
                  ? pathOf(room)
                  : reviewPath(room, round)
              }
            >
              <b>
                {MODE_NAMES[mode]}, {difficulty}
              </b>
              <span className="muted">
                {new Date(startedAt).toLocaleDateString("en-GB", {
                  day: "numeric",
                  month: "short",
                })}{" "}
                ·{" "}
                <bdi translate={seed === null ? undefined : "no"}>{seed ?? "your own puzzle"}</bdi>
                {helped && " · with help"}
                {share !== undefined && ` · ${handicapInWords(share)}`}
              </span>
              <strong>{timeMs === null ? "Resume" : formatTime(timeMs)}</strong>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bests({ bests }: Pick<Games, "bests">): ReactNode {
  return (
    <section className="stack">
      <h2>Personal bests</h2>
      <dl className={styles.bests}>
        {DIFFICULTIES.map((difficulty) => {
          const best = bests.find((each) => each.difficulty === difficulty);
          return (
            <div key={difficulty}>
              <dt className="muted">{capitalised(difficulty)}</dt>
              <dd>{best ? formatTime(best.timeMs) : "–"}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

export function MyGames(): ReactNode {
  const games = useApi("GET /api/me/games", {});
  const challenges = useApi("GET /api/challenges", {}).data?.challenges ?? [];
  return (
    <Awaiting loaded={games}>
      {({ unfinished, finished, bests }) =>
        unfinished.length + finished.length === 0 ? (
          <div className="card stack">
            <p>Every game that you make a move in is kept here, to resume or look back on.</p>
            <Link className="button primary" href="/">
              Play a puzzle
            </Link>
          </div>
        ) : (
          <>
            <Bests bests={bests} />
            <GameList title="Unfinished" games={unfinished} />
            <GameList title="Finished" games={finished} />
            {challenges.length > 0 && <h2>My challenges</h2>}
            {challenges.map((challenge) => (
              <div key={challenge.id} className="card stack">
                <ChallengeResults challenge={challenge} />
                <ActionButton onAct={() => copy(publicOrigin() + pathOf(challenge.room))}>
                  Copy its link
                </ActionButton>
              </div>
            ))}
          </>
        )
      }
    </Awaiting>
  );
}
