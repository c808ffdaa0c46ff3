import type { ReactNode } from "react";
import type { Loaded } from "./hooks";
import styles from "./ui.module.css";

/** Shows an answer, or that it is on its way, or why it never came. */
export function Awaiting<Answer>({
  loaded: { data, error, reload },
  children,
}: {
  loaded: Loaded<Answer>;
  children: (data: Answer) => ReactNode;
}): ReactNode {
  if (data !== undefined) return children(data);
  if (error === undefined)
    return (
      <p className={styles.loading} role="status">
        Loading…
      </p>
    );
  return (
    <div className="notice row apart">
      <p role="alert">{error}</p>
      <button onClick={reload}>Try again</button>
    </div>
  );
}
