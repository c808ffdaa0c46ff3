import type { ReactNode } from "react";
import { Observable } from "@/lib/basics/observable";
import { t } from "@/lib/words/words";
import { Dialog } from "./dialog";
import { useObservable } from "./hooks";

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
}

const asked = new Observable<
  (Confirmation & { readonly answer: (isAgreed: boolean) => void }) | null
>(null);

/** Asks before something that can't be taken back. True if the player agrees. */
export function confirm(question: Confirmation): Promise<boolean> {
  cancelConfirmation();
  return new Promise((resolve) => {
    const answer = (isAgreed: boolean): void => {
      asked.set(null);
      resolve(isAgreed);
    };
    asked.set({ ...question, answer });
  });
}

/** Closes the dialog as if Cancel was pressed. */
export const cancelConfirmation = (): void => asked.get()?.answer(false);

export function ConfirmDialog(): ReactNode {
  const question = useObservable(asked, null);
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={cancelConfirmation}>
      <p>{question.text}</p>
      <div className="row">
        <button className="primary" onClick={() => question.answer(true)}>
          {question.yes}
        </button>
        <button onClick={cancelConfirmation}>{t("Cancel")}</button>
      </div>
    </Dialog>
  );
}
