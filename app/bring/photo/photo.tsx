import type { CSSProperties, ReactNode } from "react";
import { cellName, columnOf, rowOf } from "@/lib/sudoku/classic";
import type { Cell } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { PointingWords } from "../../_widgets/step-text";
import { changeForm } from "../form-store";
import { cursorCell, type PuzzleForm, selectCell, typeDigit } from "../puzzle-form";
import styles from "./photo.module.css";
import { originalOf, outline } from "./reading";

const styleAt = (cell: Cell): CSSProperties =>
  ({ "--column": columnOf(cell), "--row": rowOf(cell) }) as CSSProperties;

/** The first of the cells that the reader was not sure of, beside what it may hold. */
export function Doubts({ form: { photo, doubts, cursor } }: { form: PuzzleForm }): ReactNode {
  const { cell, readings } = doubts.find((doubt) => doubt.cell === cursor) ?? doubts[0];
  return (
    <section className={`card ${styles.doubt}`} aria-label={t("Doubtful squares")}>
      <div className={styles.crop} style={styleAt(cell)}>
        <img src={photo} alt={t("{square} in the photo", { square: cellName(cell) })} />
      </div>
      <p role="status">
        <b>
          <PointingWords
            words={t("What is in this square?")}
            exact={t("What is in {square}?", { square: cellName(cell) })}
          />
        </b>
        <br />
        <span className="muted">
          {t("{count, plural, one {# square} other {# squares}} to check", {
            count: doubts.length,
          })}
        </span>
      </p>
      <div className="row tight" data-repeats>
        {readings.map((digit, rank) => (
          <button
            key={rank}
            className={rank === 0 ? "primary" : undefined}
            onClick={() => changeForm((form) => typeDigit(selectCell(form, cell), digit))}
          >
            {digit === 0 ? t("Empty") : digit}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Photo({ form }: { form: PuzzleForm }): ReactNode {
  const { photo, doubts } = form;
  const original = originalOf(photo);
  return (
    <figure className="stack">
      <div className={styles.photo}>
        <img src={photo} alt={t("Your photo, straightened")} />
        {doubts.map(({ cell }) => (
          <i key={cell} className={styles.ring} style={styleAt(cell)} />
        ))}
        <i className={styles.cursor} style={styleAt(cursorCell(form))} />
      </div>
      <figcaption className="row apart">
        <span className="muted">{t("It stays on this device.")}</span>
        {original && (
          <button className="quiet" onClick={() => outline(original)}>
            {t("Adjust corners")}
          </button>
        )}
      </figcaption>
    </figure>
  );
}
