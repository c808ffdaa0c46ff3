import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { symbolOf, type Symbols } from "@/lib/sudoku/pictures";
import { say, t } from "@/lib/words/words";
import { useSymbols } from "../_client/settings";
import { describeWhere, techniqueTitle } from "../_text/step-words";
import { heightIn } from "../_ui/hooks";
import { rich } from "../_ui/rich";
import { LessonLink } from "../_widgets/lesson-link";
import { PointingWords, StepText } from "../_widgets/step-text";
import { type HintPage, stagesOf } from "./hint";
import styles from "./play.module.css";
import type { Help } from "./use-help";

interface CardProps {
  readonly help: Help;
  readonly action: string;
  readonly onAction: () => void;
  /** Whether it is pressed several times running. */
  readonly repeats?: true;
  readonly other?: ReactNode;
  /** All that it will say. It is as tall as the longest, so that nothing moves as the words change. */
  readonly later?: readonly ReactNode[];
  readonly children: ReactNode;
}

/** The board shrinks to leave room for the card and the pad. */
const measure = heightIn("--hint-height");

/** More characters than this would leave a phone's board too small. */
const LONGEST_ON_A_PHONE = 240;

function Card({ help, action, onAction, repeats, other, later, children }: CardProps): ReactNode {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <section
      ref={measure}
      className={styles.help}
      aria-label={t("Hint")}
      data-hint
      data-beside-board
    >
      <div className={styles.words}>
        <p aria-live="polite">{children}</p>
        {later?.map((words, index) => (
          <div key={index} inert>
            {words}
          </div>
        ))}
      </div>
      <div className={styles.actions}>
        <button className="primary" data-repeats={repeats} onClick={onAction}>
          {action}
        </button>
        {other}
        <button className="quiet" aria-label={t("Close")} onClick={help.close}>
          <X />
        </button>
      </div>
    </section>
  );
}

function HintWords({ hint: { grid, rules, steps, index, stage } }: { hint: HintPage }): ReactNode {
  const symbols = useSymbols(rules);
  const step = steps[index];
  const isNamed = stage !== "where" && stagesOf(step).includes("technique");
  const isRoomy = matchMedia("(min-width: 760px) and (min-height: 521px)").matches;
  return (
    <>
      {steps.length > 1 && (
        <span className="muted">
          {t("Step {index} of {count}.", { index: index + 1, count: steps.length })}{" "}
        </span>
      )}
      {isNamed && (
        <b>
          <LessonLink technique={step.techniqueId}>{techniqueTitle(step.techniqueId)}</LessonLink>
          .{" "}
        </b>
      )}
      {stage === "why" ? (
        <StepText
          step={step}
          grid={grid}
          rules={rules}
          longest={isRoomy ? undefined : LONGEST_ON_A_PHONE}
        />
      ) : (
        <PointingWords
          words={describeWhere(step, rules, symbols)}
          exact={say(step.phrases.where)}
        />
      )}
    </>
  );
}

function actionFor({ steps, index, stage }: HintPage, symbols: Symbols): string {
  const step = steps[index];
  if (stage === "why")
    return step.place
      ? t("Place the {digit}", { digit: symbolOf(step.place.digit, symbols) })
      : t("Next step");
  return stage === "where" && stagesOf(step).includes("technique")
    ? t("Which technique?")
    : t("Show me");
}

export function HelpCard({ help }: { help: Help }): ReactNode {
  const { hint, mistakes, wrongMarks } = help;
  const symbols = useSymbols(hint?.rules);
  if (mistakes.length > 0)
    return (
      <Card help={help} action={t("Back to my first mistake")} onAction={() => help.ask("rewind")}>
        {rich(
          "<b>{count, plural, one {# digit is} other {# digits are}} wrong.</b> Change what is ringed, or go back.",
          { count: mistakes.length },
        )}
      </Card>
    );
  if (wrongMarks.length > 0)
    return (
      <Card help={help} action={t("Clear those notes")} onAction={help.clearWrongMarks}>
        {rich("<b>Check your notes.</b> Where there is a ring, they leave out the right digit.")}
      </Card>
    );
  if (!hint) return null;
  const applies = hint.stage === "why" && !hint.steps[hint.index].place && (
    <button aria-label={t("Apply to my notes")} onClick={help.apply}>
      {t("Apply")}
    </button>
  );
  return (
    <Card
      help={help}
      action={actionFor(hint, symbols)}
      onAction={help.next}
      other={applies}
      later={hint.steps.map((_, index) => (
        <HintWords key={index} hint={{ ...hint, index, stage: "why" }} />
      ))}
      repeats
    >
      <HintWords hint={hint} />
    </Card>
  );
}
