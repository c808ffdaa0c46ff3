import type { ReactNode } from "react";
import { fetchApi, invalidateCache } from "@/lib/client/api";
import type { ActionRequest, Report } from "@/lib/protocol/operator";
import { ActionButton } from "../_ui/button";
import { confirm, type Confirmation } from "../_ui/confirm";
import { isolateBidi } from "../_ui/name";

type Player = Report["player"];

export function OperatorButton({
  action,
  question,
  className,
  children,
}: {
  action: ActionRequest;
  question?: Confirmation;
  className?: string;
  children: ReactNode;
}): ReactNode {
  async function act(): Promise<void> {
    if (question && !(await confirm(question))) return;
    await fetchApi("POST /api/operator/actions", { action }).finally(invalidateCache);
  }
  return (
    <ActionButton className={className} action={act}>
      {children}
    </ActionButton>
  );
}

export const ReplaceName = ({ player: { id, name } }: { player: Player }): ReactNode => (
  <OperatorButton
    action={{ type: "replace-name", player: id }}
    question={{
      title: "Replace this name?",
      text: `${isolateBidi(name)} will get a friendly name everywhere, and will be told.`,
      yes: "Replace",
    }}
  >
    Replace name…
  </OperatorButton>
);

export const BarPlayer = ({ player: { id, barred } }: { player: Player }): ReactNode => (
  <OperatorButton action={{ type: barred ? "unbar" : "bar", player: id }}>
    {barred ? "Lift the bar" : "Bar player"}
  </OperatorButton>
);
