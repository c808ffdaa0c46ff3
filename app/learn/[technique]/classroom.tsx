"use client";

import { type ReactNode, useEffect } from "react";
import { drawCode, secureDice } from "@/lib/basics/codes";
import { capitalised } from "@/lib/basics/prose";
import { api } from "@/lib/client/identity";
import {
  EXAMPLE_SEED,
  TECHNIQUE_NAMES,
  type TechniqueId,
  TECHNIQUES,
} from "@/lib/sudoku/technique";
import { Board, Veil } from "../../_board/board";
import { Lesson } from "../../_board/lesson";
import { Stage, StageTitle } from "../../_board/stage";
import { useAddress } from "../../_site/address";
import { Link } from "../../_site/link";
import { useLoaded } from "../../_site/use-api";
import { ActionButton } from "../../_ui/button";
import type { LessonText } from "../lessons";
import { cellsIn } from "./cells";
import { Exercise } from "./exercise";

/** One technique's page: its idea and a worked example, or with `?practice=SEED` a position to try. */
export function Classroom({
  technique,
  text,
}: {
  technique: TechniqueId;
  text: LessonText;
}): ReactNode {
  const address = useAddress();
  const seed = address.get("practice") ?? EXAMPLE_SEED;
  const { data, error, reload } = useLoaded(["fixed", "learn", technique, seed], () =>
    api("GET /api/learn/:technique/:seed", { technique, seed }),
  );
  useEffect(() => {
    scrollTo(0, 0);
  }, [seed]);
  const practise = (): void =>
    address.set({ practice: drawCode(8, secureDice) }, { isNewPage: true });

  const bar = (
    <StageTitle
      title={capitalised(TECHNIQUE_NAMES[technique])}
      detail={seed === EXAMPLE_SEED ? undefined : "practice"}
    />
  );
  const next = TECHNIQUES.at(TECHNIQUES.indexOf(technique) + 1);
  const ways = (
    <div className="tiles">
      {seed !== EXAMPLE_SEED && (
        <button onClick={() => address.set({ practice: null }, { isNewPage: true })}>
          See the example
        </button>
      )}
      <Link className="button" href="/learn">
        All techniques
      </Link>
      {next && (
        <Link className="button" href={`/learn/${next}`}>
          Next: {TECHNIQUE_NAMES[next]}
        </Link>
      )}
    </div>
  );
  if (data && seed !== EXAMPLE_SEED)
    return (
      <Exercise key={seed} {...{ technique, seed, bar }} practice={data} onAnother={practise}>
        <p className="muted">{text.tip}</p>
        {ways}
      </Exercise>
    );

  const example = data?.example;
  const board =
    data && example ? (
      <Board
        label="A worked example"
        cells={cellsIn(data, technique, example)}
        houses={example.houses}
        coordinates
      >
        <Lesson step={example} />
      </Board>
    ) : (
      <Veil>
        {error && (
          <>
            <p role="alert">{error}</p>
            <ActionButton onAct={reload}>Try again</ActionButton>
          </>
        )}
      </Veil>
    );
  return (
    <Stage bar={bar} board={board} controls={<p>{text.idea}</p>}>
      <button className="primary" onClick={practise}>
        Practise it
      </button>
      {example && (
        <section className="card stack" aria-label="The example">
          <h2 className="eyebrow">On this board</h2>
          <p>
            {example.reason} <b>{example.conclusion}</b>
          </p>
        </section>
      )}
      {ways}
    </Stage>
  );
}
