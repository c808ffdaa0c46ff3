import { type ReactNode, useId } from "react";
import { type Phrase, say } from "@/lib/words/words";
import styles from "./ui.module.css";

interface Picking<Value extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Value, string | Phrase>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly hideLabel?: boolean;
}

/** Numbers as a `Select`'s options. The present one is among them, whatever it is. */
export function choicesOf(
  values: readonly number[],
  present: number,
  inWords: (value: number) => string,
): Record<string, string> {
  const all = values.includes(present) ? values : [...values, present];
  return Object.fromEntries(all.map((value) => [String(value), inWords(value)]));
}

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
            {say(options[option])}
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
        {Object.entries<string | Phrase>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {say(text)}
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
