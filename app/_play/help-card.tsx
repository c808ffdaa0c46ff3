import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { capitalise, pluralise } from "@/lib/basics/format";
import { LessonLink } from "../_widgets/lesson-link";
import styles from "./play.module.css";
import type { Help } from "./use-help";

interface CardProps {
  readonly title: string;
  readonly help: Help;
  readonly action: string;
  readonly onAction: () => void;
  /** Whether it is pressed several times running. */
  readonly repeats?: true;
  readonly other?: ReactNode;
  readonly children: ReactNode;
}

/** Its buttons come first and its height is fixed, so that nothing moves as the words change. */
function Card({ title, help, action, onAction, repeats, other, children }: CardProps): ReactNode {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <section className={`card ${styles.help}`} aria-label="Hint" data-beside-board>
      <div>
        <button className="primary" data-repeats={repeats} onClick={onAction}>
          {action}
        </button>
        {other}
        <button className="quiet" aria-label="Close" onClick={help.close}>
          <X />
        </button>
      </div>
      <div tabIndex={0} role="group" aria-label={title}>
        <p aria-live="polite">{children}</p>
      </div>
    </section>
  );
}

export function HelpCard({ help }: { help: Help }): ReactNode {
  const { hint, mistakes, wrongMarks } = help;
  if (mistakes.length > 0)
    return (
      <Card
        title="Mistakes"
        help={help}
        action="Back to my first mistake"
        onAction={() => help.ask("rewind")}
      >
        <b>{pluralise(mistakes.length, "mistake")}. </b>
        What is ringed is not in the solution. Mend it yourself, or go back to before it went wrong.
      </Card>
    );
  if (wrongMarks.length > 0)
    return (
      <Card
        title="Wrong marks"
        help={help}
        action="Clear those marks"
        onAction={help.clearWrongMarks}
      >
        <b>Check your marks. </b>
        In {wrongMarks.length === 1 ? "the ringed cell" : `${wrongMarks.length} ringed cells`}, your
        marks rule out the digit that belongs there.
      </Card>
    );
  if (!hint) return null;
  const { steps, index, stage } = hint;
  const { where, technique, techniqueId, reason, conclusion, place } = steps[index];
  const action = [
    "Which technique?",
    "Show me why",
    place ? `Place the ${place.digit}` : "Next step",
  ][stage];
  const applies = stage === 2 && !place && (
    <button aria-label="Apply to my marks" onClick={help.apply}>
      Apply
    </button>
  );
  return (
    <Card
      title="The hint’s words"
      help={help}
      action={action}
      onAction={help.next}
      other={applies}
      repeats
    >
      {steps.length > 1 && (
        <span className="muted">
          Step {index + 1} of {steps.length}.{" "}
        </span>
      )}
      {stage > 0 && (
        <b>
          <LessonLink technique={techniqueId}>{capitalise(technique)}</LessonLink>.{" "}
        </b>
      )}
      {stage < 2 ? where : `${reason} ${conclusion}`}
    </Card>
  );
}
