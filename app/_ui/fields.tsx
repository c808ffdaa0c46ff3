import { type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { capitalised } from "@/lib/basics/prose";
import { messageOf } from "@/lib/client/api";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import styles from "./ui.module.css";

interface Picking<Value extends string> {
  readonly label: string;
  /** Each value's name. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly hideLabel?: boolean;
}

export const DIFFICULTY_NAMES = Object.fromEntries(
  DIFFICULTIES.map((each) => [each, capitalised(each)]),
) as Record<Difficulty, string>;

/** A few options, all in view. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  hideLabel,
}: Picking<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? "unseen" : styles.label}>{label}</legend>
      <div className={styles.choice}>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>({
  label,
  options,
  value,
  onChange,
  hideLabel,
}: Picking<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.grow}>
      <label htmlFor={id} className={hideLabel ? "unseen" : styles.label}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className={styles.toggle}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

interface TextFormProps {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  readonly placeholder?: string;
  readonly hideLabel?: boolean;
  readonly clears?: boolean;
  /** Shares a second row with the button. `clear` empties the field, unless it has been edited. */
  readonly children?: (clear: () => void) => ReactNode;
  /** What it throws is shown under the field, and the text is kept. */
  readonly onSubmit: (text: string) => Promise<void> | void;
}

/** One line of text and its button. */
export function TextForm({
  label,
  button,
  initial = "",
  placeholder,
  hideLabel,
  clears,
  children,
  onSubmit,
}: TextFormProps): ReactNode {
  const id = useId();
  const [text, setText] = useState(initial);
  const [error, setError] = useState("");
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    try {
      if (clears) setText("");
      await onSubmit(text);
      setError("");
    } catch (problem) {
      setText(text);
      setError(messageOf(problem).replace(/^\w+: /, ""));
    }
  }
  const input = (
    <input
      id={id}
      dir="auto"
      value={text}
      placeholder={placeholder}
      autoComplete="off"
      spellCheck={false}
      aria-describedby={error ? `${id}-error` : undefined}
      onChange={({ target }) => setText(target.value)}
    />
  );
  return (
    <form className={styles.form} onSubmit={(event) => void submit(event)}>
      <div>
        <label htmlFor={id} className={hideLabel ? "unseen" : styles.label}>
          {label}
        </label>
        {children ? (
          input
        ) : (
          <div className="row tight">
            {input}
            <button>{button}</button>
          </div>
        )}
      </div>
      {children && (
        <div className="row tight">
          {children(() => text === initial && setText(""))}
          <button className="primary">{button}</button>
        </div>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="notice">
          {error}
        </p>
      )}
    </form>
  );
}
