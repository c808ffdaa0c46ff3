"use client";

import type { ReactNode } from "react";
import { capitalised } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import type { Games } from "@/lib/protocol/http";
import { pathOf } from "@/lib/room/key";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { Awaiting } from "../_site/awaiting";
import { ChallengeResults } from "../_site/challenge-results";
import { KeepSafe } from "../_site/keep-safe";
import { Link } from "../_site/link";
import { useApi } from "../_site/use-api";
import { ActionButton } from "../_ui/button";
import { publicOrigin } from "../_ui/hooks";
import { copy } from "../_ui/sharing";
import { GameList, pageOfGames } from "./game-list";
import styles from "./games.module.css";
import { Progress } from "./progress";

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
  const games = useApi("GET /api/me/games", pageOfGames(1));
  const challenges = useApi("GET /api/challenges", {}).data?.challenges ?? [];
  return (
    <Awaiting loaded={games}>
      {({ totals, bests }) =>
        totals.unfinished + totals.finished === 0 ? (
          <div className="card stack">
            <p>Every game that you make a move in is kept here, to resume or look back on.</p>
            <Link className="button primary" href="/">
              Play a puzzle
            </Link>
          </div>
        ) : (
          <>
            <Bests bests={bests} />
            <KeepSafe />
            <Progress />
            <GameList list="unfinished" />
            <GameList list="finished" />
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
