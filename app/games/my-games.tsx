"use client";

import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/links/key";
import type { Games } from "@/lib/protocol/http";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { Loading } from "../_client/loading";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { ActionButton } from "../_ui/button";
import { siteOrigin } from "../_ui/hooks";
import { copyText } from "../_ui/sharing";
import { ChallengeResults } from "../_widgets/challenge-results";
import { RecoveryKeyReminder } from "../_widgets/recovery-key-reminder";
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
              <dt className="muted">{capitalise(difficulty)}</dt>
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
    <Loading loaded={games}>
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
            <RecoveryKeyReminder />
            <Progress />
            <GameList list="unfinished" />
            <GameList list="finished" />
            {challenges.length > 0 && <h2>My challenges</h2>}
            {challenges.map((challenge) => (
              <div key={challenge.id} className="card stack">
                <ChallengeResults challenge={challenge} />
                <ActionButton action={() => copyText(siteOrigin() + pathOf(challenge.room))}>
                  Copy its link
                </ActionButton>
              </div>
            ))}
          </>
        )
      }
    </Loading>
  );
}
