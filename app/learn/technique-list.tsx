"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import {
  STREAK_TO_MASTER,
  type TechniqueId,
  techniqueName,
  TECHNIQUES,
} from "@/lib/sudoku/technique";
import { sentences, t } from "@/lib/words/words";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import styles from "./learn.module.css";

/** The one thing to do next: what costs the most time in real games, or else the next to master. */
function Coach({ next }: { next: TechniqueId | undefined }): ReactNode {
  const { data, error } = useApi("GET /api/me/coach", {});
  const costliest = data?.costs.at(0);
  const technique = costliest?.technique ?? next ?? TECHNIQUES[0];
  function words(): string {
    if (!data) return error ?? t("Looking through your games…");
    if (!costliest)
      return t(
        "Start here. After a few games, I’ll tell you which technique would save you the most time.",
      );
    return t(
      "Practise this next: {technique}. Spotting it sooner could have saved you {time} in your last {count, plural, one {game} other {# games}}.",
      { technique: techniqueName(technique), time: formatTime(costliest.ms), count: data.games },
    );
  }
  return (
    <section className={`card stack ${styles.coach}`} aria-label={t("Your coach")}>
      <h2 className="eyebrow">{t("Your coach")}</h2>
      <p>{words()}</p>
      <Link className="button primary" href={`/learn/${technique}`}>
        {t("Learn: {technique}", { technique: techniqueName(technique) })}
      </Link>
    </section>
  );
}

export function TechniqueList({
  chapters,
}: {
  chapters: readonly (readonly [title: string, first: TechniqueId])[];
}): ReactNode {
  const practised = useApi("GET /api/me/learning", {}).data?.techniques ?? [];
  const mastered = practised.filter((each) => each.mastered).map(({ technique }) => technique);
  const startOf = (chapter: number): number =>
    chapter < chapters.length ? TECHNIQUES.indexOf(chapters[chapter][1]) : Infinity;

  function standingIn(id: TechniqueId): ReactNode {
    if (mastered.includes(id))
      return (
        <b>
          <Check /> {t("Mastered")}
        </b>
      );
    const run = practised.find(({ technique }) => technique === id)?.run;
    return (
      run !== undefined && (
        <span className="muted">
          {t("{count} of {total}", { count: run, total: STREAK_TO_MASTER })}
        </span>
      )
    );
  }
  return (
    <>
      <Coach next={TECHNIQUES.find((id) => !mastered.includes(id))} />
      <p className="muted">
        {sentences(
          mastered.length > 0 &&
            t("{count} of {total} mastered.", { count: mastered.length, total: TECHNIQUES.length }),
          t("Get {count} in a row right to master a technique.", { count: STREAK_TO_MASTER }),
        )}
      </p>
      {chapters.map(([title], chapter) => (
        <section key={title} className="stack">
          <h2>{title}</h2>
          <ol className={styles.techniques}>
            {TECHNIQUES.slice(startOf(chapter), startOf(chapter + 1)).map((id) => (
              <li key={id}>
                <Link href={`/learn/${id}`}>
                  {capitalise(techniqueName(id))} {standingIn(id)}
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
