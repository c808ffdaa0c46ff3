import type { ReactNode } from "react";
import { call, noteStale } from "@/lib/client/api";
import type { AskedAction, Report } from "@/lib/protocol/operator";
import { ActionButton } from "../_ui/button";
import { isolated } from "../_ui/name";
import { agrees, type Question } from "../_ui/question";

type Player = Report["player"];

/** A button for one of the operator's actions. With a `question`, it asks first. */
export function Act({
  action,
  question,
  className,
  children,
}: {
  action: AskedAction;
  question?: Question;
  className?: string;
  children: ReactNode;
}): ReactNode {
  async function act(): Promise<void> {
    if (question && !(await agrees(question))) return;
    await call("POST /api/operator/actions", { action }).finally(noteStale);
  }
  return (
    <ActionButton className={className} onAct={act}>
      {children}
    </ActionButton>
  );
}

export const ReplaceName = ({ player: { id, name } }: { player: Player }): ReactNode => (
  <Act
    action={{ type: "replace-name", player: id }}
    question={{
      title: "Replace this name?",
      text: `${isolated(name)} will get a friendly name everywhere, and will be told.`,
      yes: "Replace",
    }}
  >
    Replace name…
  </Act>
);

export const BarPlayer = ({ player: { id, barred } }: { player: Player }): ReactNode => (
  <Act action={{ type: barred ? "unbar" : "bar", player: id }}>
    {barred ? "Lift the bar" : "Bar player"}
  </Act>
);
