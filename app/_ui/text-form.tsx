import { type FocusEvent, type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { useAction } from "./button";
import { messageOf } from "./toast";
import styles from "./ui.module.css";

interface TextFormProps {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  readonly placeholder?: string;
  readonly hideLabel?: boolean;
  /** Empties itself once its text has been taken. */
  readonly clears?: boolean;
  readonly isPrimary?: boolean;
  readonly autoFocus?: boolean;
  /** Submits an edit when the focus leaves the form. */
  readonly savesOnLeaving?: boolean;
  /** Called on every change, for text that must outlive the form. */
  readonly onDraft?: (text: string) => void;
  /** What it throws is shown under the field, and the text is kept. */
  readonly onSubmit: (text: string) => Promise<void> | void;
}

export function TextForm({
  label,
  button,
  initial = "",
  placeholder,
  hideLabel,
  clears,
  isPrimary,
  autoFocus,
  savesOnLeaving,
  onDraft,
  onSubmit,
}: TextFormProps): ReactNode {
  const id = useId();
  const [text, setText] = useState(initial);
  const [error, setError] = useState("");
  const { isBusy, run } = useAction();
  const edit = (edited: string): void => {
    setText(edited);
    onDraft?.(edited);
  };
  async function submit(): Promise<void> {
    if (clears && text.trim() === "") return;
    await onSubmit(text);
    setError("");
    if (clears) edit("");
  }
  const onFormSubmit = (event: SyntheticEvent): void => {
    event.preventDefault();
    run(submit).catch((problem: unknown) => setError(messageOf(problem)));
  };
  function onBlur(event: FocusEvent): void {
    const hasLeft = document.hasFocus() && !event.currentTarget.contains(event.relatedTarget);
    if (hasLeft && text !== initial && text.trim() !== "") onFormSubmit(event);
  }
  return (
    <form
      className={styles.form}
      onSubmit={onFormSubmit}
      onBlur={savesOnLeaving ? onBlur : undefined}
    >
      <div>
        <label htmlFor={id} className={hideLabel ? "unseen" : styles.label}>
          {label}
        </label>
        <div className="row tight">
          <input
            id={id}
            dir={text === "" ? undefined : "auto"}
            value={text}
            placeholder={placeholder}
            autoFocus={autoFocus}
            autoComplete="off"
            spellCheck={false}
            aria-describedby={error ? `${id}-error` : undefined}
            onChange={({ target }) => edit(target.value)}
          />
          <button className={isPrimary ? "primary" : undefined} aria-busy={isBusy || undefined}>
            {button}
          </button>
        </div>
      </div>
      {error && (
        <p id={`${id}-error`} role="alert" className="notice">
          {error}
        </p>
      )}
    </form>
  );
}
