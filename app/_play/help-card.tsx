import type { ReactNode } from "react";
import { capitalised, counted } from "@/lib/basics/prose";
import { intoView } from "./notices";
import type { Help } from "./use-help";

function Card({
  title,
  help,
  action,
  onAction,
  repeats,
  children,
}: {
  title: string;
  help: Help;
  action: string;
  onAction: () => void;
  /** Whether it is pressed several times running. */
  repeats?: true;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card stack" aria-label="Hint" ref={intoView}>
      <h2 className="eyebrow">{title}</h2>
      <p aria-live="polite">{children}</p>
      <div className="row">
        <button className="primary" data-repeats={repeats} onClick={onAction}>
          {action}
        </button>
        <button onClick={help.close}>Close</button>
      </div>
    </section>
  );
}

export function HelpCard({ help }: { help: Help }): ReactNode {
  const { hint, mistakes } = help;
  if (mistakes.length > 0) {
    return (
      <Card
        title={counted(mistakes.length, "mistake")}
        help={help}
        action="Back to my first mistake"
        onAction={() => help.ask("rewind")}
      >
        What is ringed is not in the solution. Mend it yourself, or go back to before it went wrong.
      </Card>
    );
  }
  if (!hint) return null;
  const { steps, index, stage } = hint;
  const { where, technique, reason, conclusion, place } = steps[index];
  const action = [
    "Which technique?",
    "Show me why",
    place ? `Place the ${place.digit}` : "Next step",
  ][stage];
  return (
    <Card
      title={steps.length > 1 ? `Hint: step ${index + 1} of ${steps.length}` : "Hint"}
      help={help}
      action={action}
      onAction={help.onward}
      repeats
    >
      {stage === 0 ? where : <b>{capitalised(technique)}. </b>}
      {stage === 1 && where}
      {stage === 2 && `${reason} ${conclusion}`}
    </Card>
  );
}
