"use client";

import { type ReactNode, useEffect } from "react";
import { capitalise } from "@/lib/basics/format";
import { randomCode } from "@/lib/basics/random";
import { api } from "@/lib/client/identity";
import { fromLine } from "@/lib/sudoku/grid";
import { EXAMPLE_SEED, type TechniqueId, techniqueName, TECHNIQUES } from "@/lib/sudoku/technique";
import { t } from "@/lib/words/words";
import { BoardCover } from "../../_board/board";
import { BoardLayout, BoardTitle } from "../../_board/board-layout";
import { useUrlState } from "../../_client/url-state";
import { useQuery } from "../../_client/use-api";
import { Link } from "../../_shell/link";
import { ActionButton } from "../../_ui/button";
import { StepBoard } from "../../_widgets/step-board";
import { StepText } from "../../_widgets/step-text";
import type { LessonText } from "../lessons";
import { practiceCells } from "./cells";
import { ExerciseCard } from "./exercise";

/** One technique's page: its idea and a worked example, or with `?practice=SEED` a position to try. */
export function TechniqueLesson({
  technique,
  text,
}: {
  technique: TechniqueId;
  text: LessonText;
}): ReactNode {
  const url = useUrlState();
  const seed = url.get("practice") ?? EXAMPLE_SEED;
  const { data, error, reload } = useQuery(["fixed", "learn", technique, seed], () =>
    api("GET /api/learn/:technique/:seed", { technique, seed }),
  );
  useEffect(() => {
    scrollTo(0, 0);
  }, [seed]);
  const practise = (): void => url.set({ practice: randomCode(8) }, { isNewPage: true });

  const bar = (
    <BoardTitle
      title={capitalise(techniqueName(technique))}
      detail={seed === EXAMPLE_SEED ? undefined : t("practice")}
    />
  );
  const next = TECHNIQUES.at(TECHNIQUES.indexOf(technique) + 1);
  const ways = (
    <div className="tiles">
      {seed !== EXAMPLE_SEED && (
        <button onClick={() => url.set({ practice: null }, { isNewPage: true })}>
          {t("See the example")}
        </button>
      )}
      <Link className="button" href="/learn">
        {t("All techniques")}
      </Link>
      {next && (
        <Link className="button" href={`/learn/${next}`}>
          {t("Next: {technique}", { technique: techniqueName(next) })}
        </Link>
      )}
    </div>
  );
  if (data && seed !== EXAMPLE_SEED)
    return (
      <ExerciseCard key={seed} {...{ technique, seed, bar }} practice={data} onAnother={practise}>
        <p className="muted">{text.tip}</p>
        {ways}
      </ExerciseCard>
    );

  const example = data?.example;
  const board =
    data && example ? (
      <StepBoard
        label={t("A worked example")}
        cells={practiceCells(data, technique)}
        rules={data.rules}
        shown={{ step: example, candidates: data.candidates }}
      />
    ) : (
      <BoardCover>
        {error && (
          <>
            <p role="alert">{error}</p>
            <ActionButton action={reload}>{t("Try again")}</ActionButton>
          </>
        )}
      </BoardCover>
    );
  return (
    <BoardLayout bar={bar} board={board} controls={<p>{text.idea}</p>}>
      <button className="primary" onClick={practise}>
        {t("Practise it")}
      </button>
      {example && (
        <section className="card stack" aria-label={t("The example")}>
          <h2 className="eyebrow">{t("On this board")}</h2>
          <p>
            <StepText step={example} grid={fromLine(data.grid)} rules={data.rules} />
          </p>
        </section>
      )}
      {ways}
    </BoardLayout>
  );
}
