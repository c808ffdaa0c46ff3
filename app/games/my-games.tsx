"use client";

import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/links/key";
import type { Challenge, Games } from "@/lib/protocol/http";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { phrase, say, t } from "@/lib/words/words";
import { Loading } from "../_client/loading";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { ActionButton } from "../_ui/button";
import { Choice } from "../_ui/fields";
import { siteOrigin } from "../_ui/hooks";
import { levelName } from "../_ui/levels";
import { copyText } from "../_ui/sharing";
import { ChallengeResults } from "../_widgets/challenge-results";
import { GameList, pageOfGames } from "./game-list";
import styles from "./games.module.css";
import { Progress } from "./progress";

const LIST_NAMES = {
  unfinished: phrase("Unfinished"),
  finished: phrase("Finished"),
  challenges: phrase("Challenges"),
  putAway: phrase("games that are|Put away"),
};

function Bests({ bests }: Pick<Games, "bests">): ReactNode {
  if (bests.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t("Personal bests")}</h2>
      <dl className={styles.bests}>
        {DIFFICULTIES.flatMap((each) => bests.filter(({ difficulty }) => difficulty === each)).map(
          ({ difficulty, timeMs }) => (
            <div key={difficulty}>
              <dt className="muted">{levelName(difficulty)}</dt>
              <dd>{formatTime(timeMs)}</dd>
            </div>
          ),
        )}
      </dl>
    </section>
  );
}

function Challenges({ challenges }: { challenges: readonly Challenge[] }): ReactNode {
  return challenges.map((challenge) => (
    <div key={challenge.id} className="card stack">
      <ChallengeResults challenge={challenge} />
      <ActionButton action={() => copyText(siteOrigin() + pathOf(challenge.room))}>
        {t("Copy its link")}
      </ActionButton>
    </div>
  ));
}

function Lists({ totals }: Pick<Games, "totals">): ReactNode {
  const url = useUrlState();
  const challenges = useApi("GET /api/challenges", {}).data?.challenges ?? [];
  const list = url.pick(
    "list",
    LIST_NAMES,
    totals.unfinished + totals.putAway > 0 ? "unfinished" : "finished",
  );
  const counts = { ...totals, challenges: challenges.length };
  const offered = Object.entries(LIST_NAMES).filter(
    ([each]) => ["unfinished", "finished", list].includes(each) || counts[each as typeof list] > 0,
  );
  return (
    <div className="stack">
      <Choice<string>
        label={t("Which games")}
        hideLabel
        options={Object.fromEntries(offered)}
        value={list}
        onChange={(picked) => url.set({ list: picked })}
      />
      {list === "challenges" ? (
        <Challenges challenges={challenges} />
      ) : (
        <GameList list={list} label={say(LIST_NAMES[list])} />
      )}
    </div>
  );
}

export function MyGames(): ReactNode {
  return (
    <Loading loaded={useApi("GET /api/me/games", pageOfGames(1))}>
      {({ totals, bests }) =>
        totals.unfinished + totals.finished + totals.putAway === 0 ? (
          <div className="card stack">
            <p>{t("Every game that you start waits here, to carry on or to watch again.")}</p>
            <Link className="button primary" href="/solo">
              {t("Play a puzzle")}
            </Link>
          </div>
        ) : (
          <>
            <Lists totals={totals} />
            <Bests bests={bests} />
            <Progress />
          </>
        )
      }
    </Loading>
  );
}
