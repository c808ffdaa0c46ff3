"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { capitalise, pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import {
  STREAK_TO_MASTER,
  TECHNIQUE_NAMES,
  type TechniqueId,
  TECHNIQUES,
} from "@/lib/sudoku/technique";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import styles from "./learn.module.css";
import type { CHAPTERS } from "./lessons";

/** The one thing to do next: what costs the most time in real games, or else the next to master. */
function Coach({ next }: { next: TechniqueId | undefined }): ReactNode {
  const { data, error } = useApi("GET /api/me/coach", {});
  const costliest = data?.costs.at(0);
  const technique = costliest?.technique ?? next ?? TECHNIQUES[0];
  function words(): string {
    if (!data) return error ?? "Looking through your games…";
    if (!costliest)
      return "Start here. After a few games, I’ll tell you which technique would save you the most time.";
    return `Practise this next: ${TECHNIQUE_NAMES[technique]}. Spotting it sooner could have saved you ${formatTime(costliest.ms)} in your last ${data.games === 1 ? "game" : pluralise(data.games, "game")}.`;
  }
  return (
    <section className={`card stack ${styles.coach}`} aria-label="Your coach">
      <h2 className="eyebrow">Your coach</h2>
      <p>{words()}</p>
      <Link className="button primary" href={`/learn/${technique}`}>
        Learn: {TECHNIQUE_NAMES[technique]}
      </Link>
    </section>
  );
}

export function TechniqueList({ chapters }: { chapters: typeof CHAPTERS }): ReactNode {
  const practised = useApi("GET /api/me/learning", {}).data?.techniques ?? [];
  const mastered = practised.filter((each) => each.mastered).map(({ technique }) => technique);
  const startOf = (chapter: number): number =>
    chapter < chapters.length ? TECHNIQUES.indexOf(chapters[chapter][1]) : Infinity;

  function standingIn(id: TechniqueId): ReactNode {
    if (mastered.includes(id))
      return (
        <b>
          <Check /> Mastered
        </b>
      );
    const run = practised.find(({ technique }) => technique === id)?.run;
    return (
      run !== undefined && (
        <span className="muted">
          {run} of {STREAK_TO_MASTER}
        </span>
      )
    );
  }
  return (
    <>
      <Coach next={TECHNIQUES.find((id) => !mastered.includes(id))} />
      <p className="muted">
        {mastered.length > 0 && `${mastered.length} of ${TECHNIQUES.length} mastered. `}
        Get {STREAK_TO_MASTER} in a row right to master a technique.
      </p>
      {chapters.map(([title], chapter) => (
        <section key={title} className="stack">
          <h2>{title}</h2>
          <ol className={styles.techniques}>
            {TECHNIQUES.slice(startOf(chapter), startOf(chapter + 1)).map((id) => (
              <li key={id}>
                <Link href={`/learn/${id}`}>
                  {capitalise(TECHNIQUE_NAMES[id])} {standingIn(id)}
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
